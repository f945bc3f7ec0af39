import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { TestOrder } from "../support/orders"
import { shop, unique } from "../support/shop"
import { member, Shopper, shopperWith } from "../support/shopper"
import { stripe } from "../support/stripe"
import { tablesHolding } from "../support/traces"

const pending = async () => (await admin.get("dashboard")).pending

test("one line of two is shipped on Medusa's page: the rest is still to do, and the shopper sees both parts", async () => {
  const [rice, sweets] = [await admin.addProduct(), await admin.addProduct()]
  const order = await TestOrder.buy([[rice, 2], [sweets]])
  const items = [await order.itemOf(rice, 2)]
  await admin.post(`orders/${order.id}/fulfillments`, { items })
  expect(await order.sheet("packing-slip")).toContain("1 to follow")
  expect(await order.sheet("pick-list")).toContain("2 packed already")
  const [{ id }] = (await admin.get(`orders/${order.id}?fields=fulfillments.id`)).order.fulfillments
  const labels = [{ tracking_number: "FIRST", tracking_url: "", label_url: "" }]
  await admin.post(`orders/${order.id}/fulfillments/${id}/shipments`, { items, labels })
  await admin.post(`orders/${order.id}/fulfillments/${id}/mark-as-delivered`)

  expect(await order.read()).toMatchObject({
    status: "Processing",
    flags: ["Part sent"],
    trackingNumber: "",
  })
  expect(await order.seen()).toMatchObject({
    parcels: [
      {
        delivered: true,
        tracking: [{ number: "FIRST" }],
        lines: [{ name: rice.name, quantity: 2 }],
      },
    ],
    toSend: [{ name: sweets.name, quantity: 1 }],
  })
  expect((await admin.mailTo(order.shopper.email))[1].text).toMatch(
    new RegExp(`Still to come\\s+1 × ${sweets.name}`, "i"),
  )

  await order.update({ status: "Shipped", trackingNumber: "SECOND" })
  expect(await order.seen()).toMatchObject({
    status: "Shipped",
    parcels: [{ tracking: [{ number: "FIRST" }] }, { tracking: [{ number: "SECOND" }] }],
    toSend: [],
  })
  expect((await order.inMedusa()).fulfillment_status).toBe("partially_delivered")
  expect(await admin.stockOf(sweets)).toEqual({ stocked: 99, reserved: 0 })
})

test("an order refunded in full has nothing to pick, unless staff say that it still goes", async () => {
  const product = await admin.addProduct({ stock: 3 })
  const before = await pending()
  const order = await TestOrder.buy([[product, 2]])
  await admin.tryRefund(order.id)
  expect(await order.sheet("pick-list")).toContain("Nothing to pick")
  expect((await order.try("", { status: "Shipped" })).body.message).toMatch(/refunded in full/)
  expect([await pending(), await admin.stockOf(product)]).toEqual([
    before,
    { stocked: 3, reserved: 0 },
  ])

  const rival = await TestOrder.buy([[product, 2]])
  expect((await order.try("send-anyway")).body.message).toMatch(/no longer enough/)
  expect(await rival.update({ paymentStatus: "Refunded", stillSend: false })).toMatchObject({
    status: "Cancelled",
  })
  expect(await order.do("send-anyway")).toMatchObject({ concerns: [], lines: [{ toSend: 2 }] })
  await order.update({ status: "Shipped" })
  expect(await admin.stockOf(product)).toEqual({ stocked: 1, reserved: 0 })
})

test("cancelling after dispatch restocks only what staff say came back, kits and singles alike, even with Stripe down", async () => {
  const single = await admin.addProduct({ stock: 20 })
  const kit = await admin.addKit(single, 3, 6)
  const [lost, back] = [
    await TestOrder.buy([[single]]),
    await TestOrder.buy([
      [kit, 2],
      [single, 3],
    ]),
  ]
  for (const order of [lost, back]) await order.update({ status: "Shipped" })
  expect(await admin.stockOf(single)).toEqual({ stocked: 10, reserved: 0 })

  await lost.update({ status: "Cancelled" })
  const restock = (kits: number) => [
    { packId: kit.packId, quantity: kits },
    { packId: single.packId, quantity: 3 },
  ]
  expect((await back.try("", { status: "Cancelled", restock: restock(3) })).body.message).toMatch(
    /^Only 2 of/,
  )
  expect([(await back.atStripe()).refunds, await admin.stockOf(single)]).toEqual([
    [],
    { stocked: 10, reserved: 0 },
  ])

  const cancelled = await stripe.whileDown(() =>
    back.update({ status: "Cancelled", restock: restock(2) }),
  )
  expect(cancelled).toMatchObject({ status: "Cancelled", paymentStatus: "Paid", refundedPence: 0 })
  expect(await admin.stockOf(single)).toEqual({ stocked: 19, reserved: 0 })
  await expect.poll(back.subjects).toHaveLength(4)
  expect((await back.atStripe()).refunds).toEqual([2419])
  await back.expectMedusaToAgree()
})

test("a corrected e-mail and address are used from then on, and the mistaken address loses its link", async () => {
  const order = await TestOrder.buy([[await admin.addProduct(), 2]])
  const [oldKey, email] = [await order.mailedKey(), `${unique("right-")}@example.com`]
  expect((await admin.try(`orders/${order.id}`, { email: "no address" })).status).toBe(400)
  await admin.post(`orders/${order.id}`, {
    email,
    shipping_address: { address_1: "9 Right Road", company: "Right Foods Ltd" },
  })
  await admin.tryRefund(order.id, 1)
  await order.update({ status: "Shipped" })

  const mails = await admin.mailTo(email)
  expect(mails.map(({ subject }) => /confirmed|refund|on its way/.exec(subject)![0])).toEqual([
    "confirmed",
    "refund",
    "on its way",
  ])
  expect(mails[2].text).toContain("9 Right Road")
  expect(await order.subjects()).toHaveLength(1)
  expect((await order.creditNotes())[0].buyer).toMatchObject({ company: "Right Foods Ltd" })
  expect(await order.inMedusa()).toMatchObject({
    email,
    shipping_address: { address_1: "9 Right Road" },
  })
  const seenWith = async (key: string) =>
    (await new Shopper().get(`orders/${order.id}?key=${key}`)).personal
  expect([await seenWith(oldKey), await seenWith(await order.mailedKey(email))]).toMatchObject([
    null,
    { email },
  ])
})

test("erasure leaves no earlier phone number or address of a corrected order, and waits while money is owed", async () => {
  const [shopper, phone] = [await member(), "07700 900789"]
  await shopper.add(await admin.addProduct())
  const order = new TestOrder((await shopper.buy({ phone })).id, shopper)
  await admin.post(`orders/${order.id}`, {
    shipping_address: { city: "York" },
    billing_address: { city: "Hull" },
  })
  await stripe.control("next-refund", { intentId: await order.intentId(), status: "failed" })
  await order.do("cancel")

  const erase = () => shopper.try("account/delete", { currentPassword: shopper.password })
  expect((await erase()).body.message).toMatch(/Money is still owed on order/)
  await order.do("refund-again")
  expect((await erase()).status).toBe(200)
  expect(await tablesHolding(shop, shopper.email, phone)).toEqual([])
})

test("a one-use code works again once its order is cancelled", async () => {
  const product = await admin.addProduct()
  const addCode = await admin.addPromotion({ type: "fixed", value: 1 }, { limit: 1 })
  const order = await TestOrder.buy([[product]], { choices: { addCode } })
  const next = await shopperWith([product])
  expect((await next.try("cart", { addCode })).status).toBe(400)
  await Promise.all([
    admin.post(`orders/${order.id}/cancel`),
    order.update({ status: "Cancelled" }),
  ])
  await next.choose({ addCode })
  expect((await next.buy()).breakdown.totalPence).toBe(639)
})

test("cancellations at once each give their use of a code back", async () => {
  const addCode = await admin.addPromotion({ type: "fixed", value: 1 }, { limit: 9 })
  const buy = async () => TestOrder.buy([[await admin.addProduct()]], { choices: { addCode } })
  const orders = await Promise.all([buy(), buy()])
  const blocker = await shop.lockTable("promotion")
  const cancelling = Promise.all(orders.map((order) => order.update({ status: "Cancelled" })))
  await expect
    .poll(() =>
      shop.sql("select from pg_locks where not granted and relation = 'promotion'::regclass"),
    )
    .toHaveLength(2)
  await blocker.end()
  await cancelling
  expect(await admin.usesOf(addCode)).toBe(0)
})

test("entries cannot be changed, and nor can what was sold", async () => {
  const product = await admin.addProduct({
    subtitle: "茉莉香米",
    metadata: { brands: "Golden Paddy" },
  })
  const order = await TestOrder.buy([[product]])
  await admin.post(`products/${product.id}`, {
    title: "Renamed",
    subtitle: "",
    metadata: { brands: "Other" },
  })
  expect((await order.read()).lines).toMatchObject([
    { name: product.name, brand: "Golden Paddy", nativeName: "茉莉香米" },
  ])
  for (const change of ["order_entry set event = '{}'", "order_record set sale = '{}'"])
    await expect(shop.sql(`update ${change} where order_id = $1`, [order.id])).rejects.toThrow(
      "cannot be changed",
    )
})
