import { afterAll, beforeAll, expect, test } from "vitest"
import { admin } from "../support/admin"
import { upload } from "../support/catalogue-file"
import { addVan, everyDay, slotsFor } from "../support/delivery"
import { newOrder, TestOrder } from "../support/orders"
import { pick, TestTote } from "../support/picking"
import { shop } from "../support/shop"
import { ADDRESS, Shopper, shopperWith } from "../support/shopper"
import { bookStop } from "../support/van"

let tin, wine, tablets, peas, van

beforeAll(async () => {
  ;[tin, wine, tablets, peas, van] = await Promise.all([
    admin.addProduct(),
    admin.addProduct({ metadata: { age_restricted: true } }),
    admin.addProduct({ metadata: { order_limit: 2 } }),
    admin.addProduct({ metadata: { temperature: "frozen" } }),
    addVan(admin, { slots: everyDay({ capacity: 1 }), minimumPence: 400 }),
  ])
})
afterAll(() => van.switchOff())

const dispatchMails = async (order) =>
  (await order.subjects()).filter((subject) => subject.includes("on its way"))

test.concurrent(
  "an addition has no delivery charge, and is labelled and sent with the first",
  async () => {
    const first = await TestOrder.buy([[tin], [tablets]])
    const { number } = await first.read()
    const [mail] = await admin.mailTo(first.shopper.email)
    expect(mail.text).toContain(`/order-confirmation/${first.id}/add?key=`)

    // In another browser, only the e-mail's link proves whose it is.
    const elsewhere = Object.assign(new Shopper(), { email: first.shopper.email })
    expect((await elsewhere.try(`orders/${first.id}/additions`, {})).status).toBe(404)
    await elsewhere.startAdding(first.id, await first.mailedKey())
    await elsewhere.add(peas)
    await elsewhere.add(tablets, 2)
    expect((await elsewhere.cart()).addition.objections).toEqual([
      expect.stringContaining(`cannot carry frozen goods: ${peas.name}`),
      `${tablets.name} is limited to 2 per order, and order ${number} has 1 already.`,
    ])
    expect((await elsewhere.tryCheckout()).body.title).toBe(
      `This cannot be added to order ${number}`,
    )
    await elsewhere.add(peas, 0, "set")
    await elsewhere.add(tablets, 1, "set")
    const bought = await elsewhere.buy({ address: "9 Elsewhere Road" })
    expect(bought).toMatchObject({
      breakdown: { deliveryPence: 0, totalPence: 240 },
      personal: {
        address: expect.stringContaining(ADDRESS.address),
        documents: [{ kind: "invoice" }],
      },
      joint: { first: { number }, isJoined: true },
    })
    expect((await elsewhere.cart()).addition).toBeNull()

    const second = new TestOrder(bought.id, elsewhere)
    const third = await second.addToOrder([[tin]])
    expect((await third.read()).joint.first.id).toBe(first.id)
    await admin.post(`orders/${first.id}`, { shipping_address: { address_1: "2 New Street" } })
    await pick(first)
    const { rows } = await admin.get(`couriers/orders?q=${first.shopper.email}`)
    expect(rows).toMatchObject([{ id: first.id, parcels: [{ grams: 4 * 400 + 300 }] }])
    expect((await second.try("", { status: "Shipped" })).body.message).toContain("goes with it")

    await upload("despatch-files", `Reference,Tracking\n${number},AB123456785GB`, "couriers")
    await first.update({ status: "Delivered" })
    for (const addition of [second, third])
      expect(await addition.read()).toMatchObject({
        status: "Delivered",
        tracking: ["AB123456785GB"],
        recipient: { address: expect.stringContaining("2 New Street") },
      })
    expect(await dispatchMails(first)).toHaveLength(1)
  },
)

test.concurrent(
  "if picking starts while they pay, no money is taken and the cart is kept",
  async () => {
    const first = await TestOrder.buy([[tin]])
    const { shopper } = first
    await shopper.startAdding(first.id)
    await shopper.add(tin, 3)
    const pageId = await shopper.openPage()
    const tote = await TestTote.take(first)
    await shopper.pay(pageId)
    const reason = expect.stringContaining("We have started picking")
    expect(await shopper.comeBack(pageId)).toMatchObject({ status: "refused", reason })
    expect((await first.atStripe()).intents.map(({ status }) => status)).toEqual([
      "succeeded",
      "canceled",
    ])
    expect(await shopper.cart()).toMatchObject({
      lines: [{ quantity: 3 }],
      addition: { closed: reason },
    })
    const byPhone = await newOrder([[tin]], { addsTo: first.id, payment: "cash" }, shopper)
    expect((await admin.try("shop-orders", byPhone)).body.message).toEqual(reason)

    await shopper.post("cart/stop-adding")
    expect((await shopper.cart()).breakdown.deliveryPence).toBeGreaterThan(0)
    await tote.putBack()
  },
)

test.concurrent(
  "cancelling the first refunds its additions, even after a crash half-way",
  async () => {
    const first = await TestOrder.buy([[tin]])
    const [alone, addition] = [await first.addToOrder([[tin]]), await first.addToOrder([[tin, 2]])]
    await alone.update({ status: "Cancelled" })
    expect((await first.read()).status).toBe("Processing")

    // What a crash leaves: the first order's entry is stored, and nothing has followed it.
    await shop.sql(
      `insert into order_entry (id, order_id, position, event)
     select $1 || '/' || count(*), $1, count(*), '{"kind": "cancelled", "cause": "staff"}' from order_entry where order_id = $1`,
      [first.id],
    )
    await Promise.all([first.do("try-again"), first.do("try-again")])
    expect(await addition.read()).toMatchObject({ status: "Cancelled", refundedPence: 480 })
    expect(await addition.creditNotes()).toHaveLength(1)
    await addition.expectMedusaToAgree()
  },
)

test.concurrent(
  "on the van they are one place and one stop, and an unpaid one stays behind",
  async () => {
    const [slot, later] = await slotsFor(await shopperWith([tin, 2]), van)
    const first = await bookStop(van, slot, [[tin, 2]])
    const details = { dateOfBirth: "1980-01-01" }
    const owing = await first.addByPhone([[wine]], { payment: "account", details })
    const unpaid = await first.addByPhone([[peas]], { payment: "link" })
    expect((await owing.try("slots", { slotId: later.id })).body.message).toContain("Move that one")
    await first.do("slots", { slotId: later.id })

    const diary = (await admin.get("slot-diary")).options.find(({ id }) => id === van.id)
    expect(diary.days.find(({ day }) => day === later.day)).toMatchObject({
      slots: [{ taken: 1 }],
      orders: [{ id: first.id }],
    })
    const { vans } = await admin.get(`van-run?day=${later.day}`)
    expect(vans.find(({ id }) => id === van.id).stops).toMatchObject([
      {
        idCheck: true,
        owing: expect.stringContaining("£2.40"),
        loads: [{ items: { length: 2 } }, { items: [] }, { items: [] }],
        additions: [{ isLoaded: true }, { warning: expect.stringContaining("not been paid") }],
      },
    ])

    const stops = [{ id: first.id, slotId: later.id, packedWith: [owing.id, unpaid.id] }]
    await admin.post("van-stops/set-out", { stops, early: true })
    expect((await admin.try(`van-stops/${first.id}/deliver`, {})).body.fields).toHaveProperty(
      "idChecked",
    )
    await admin.post(`van-stops/${first.id}/deliver`, { idChecked: true })
    expect(await owing.read()).toMatchObject({ status: "Delivered", slot: { day: later.day } })
    await unpaid.do("payments", { method: "cash" })
    expect((await unpaid.read()).status).toBe("Processing")
    expect(await unpaid.concerns()).toEqual([expect.stringContaining("left without this addition")])
    expect((await unpaid.do("went-with-first")).status).toBe("Delivered")
    expect(await dispatchMails(first)).toHaveLength(1)
    expect(
      (await first.subjects()).filter((subject) => subject.includes("has moved")),
    ).toHaveLength(1)
  },
)
