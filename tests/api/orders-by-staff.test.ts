import { beforeAll, expect, test } from "vitest"
import { admin } from "../support/admin"
import { newOrder, TestOrder, toldOwner } from "../support/orders"
import { call, shop, unique } from "../support/shop"
import { ADDRESS, member, Shopper, shopperWith } from "../support/shopper"
import { stripe } from "../support/stripe"

let rice, sweets
beforeAll(async () => {
  rice = await admin.addProduct({ price: 40, zeroRated: true })
  sweets = await admin.addProduct({ price: 10 })
})

async function openPage(order: TestOrder) {
  const { paymentUrl } = await order.shopper.post(`orders/${order.id}/payment`, {
    key: await order.mailedKey(),
  })
  return paymentUrl.split("/").at(-1)
}

test("an order by telephone costs what the checkout would charge, is taken once, and waits for its link", async () => {
  const product = await admin.addProduct({ price: 2.05 })
  const code = await admin.addPromotion({ type: "percentage", value: 10 })
  const online = await shopperWith([rice], [product, 3])
  const { breakdown } = await online.choose({ addCode: code })

  const caller = new Shopper()
  const sent = await newOrder(
    [[rice], [product, 3]],
    { payment: "link", codes: [code.toLowerCase()] },
    caller,
  )
  const [first, second] = await Promise.all([
    admin.post("shop-orders", sent),
    admin.post("shop-orders", sent),
  ])
  expect(second.id).toBe(first.id)
  const order = new TestOrder(first.id, caller)
  expect(await order.seen()).toMatchObject({ breakdown, personal: null, can: { pay: false } })
  expect(first).toMatchObject({ paymentStatus: "Pending", documents: [] })
  expect(await admin.stockOf(product)).toEqual({ stocked: 100, reserved: 3 })
  expect((await order.try("", { status: "Shipped" })).body.message).toMatch(/not been paid for/)
  expect((await caller.try(`orders/${order.id}/payment`, {})).status).toBe(404)

  const pageId = await openPage(order)
  expect(await openPage(order)).toBe(pageId)
  expect(await caller.pay(pageId)).toContain(`/order-confirmation/${order.id}?key=`)
  await expect
    .poll(order.subjects)
    .toEqual([expect.stringMatching(/^Please pay/), expect.stringMatching(/confirmed/)])
  expect((await order.atStripe()).charges).toEqual([breakdown.totalPence])
  await order.do("short-picks", { packId: product.packId, quantity: 1 })
  expect(await order.update({ status: "Shipped" })).toMatchObject({
    paymentStatus: "Paid",
    refundedPence: 185,
  })
  await order.expectMedusaToAgree()
})

test("a link that is paid after the shop has the money, or after a cancellation, takes nothing", async () => {
  for (const settle of [
    (order) => order.do("payments", { method: "cash" }),
    (order) => order.do("cancel"),
  ]) {
    const order = await TestOrder.take([[sweets]], { payment: "link" })
    const pageId = await openPage(order)
    await settle(order)
    await order.shopper.pay(pageId)
    expect((await order.atStripe()).intents).toEqual([])
  }
})

test("an order on account is invoiced to the company, sent unpaid, credited, chased and paid", async () => {
  const shopper = await member()
  const details = { ...ADDRESS, company: "Noodle & Co <Ltd>" }
  const terms = {
    payment: "account",
    daysToPay: 0,
    details,
    customerId: await admin.customerId(shopper.email),
  }
  const { invoices } = await admin.get("vat-report?from=2000-01-01&to=2999-01-01")
  const order = await admin.withSetting("invoices", { howToPay: "Sort code 00-00-00" }, () =>
    TestOrder.take([[rice], [sweets]], terms, shopper),
  )
  const { documents } = await order.update({ status: "Shipped" })
  expect(await order.sheet(documents[0].number)).toMatch(
    /Payment due[^]+Noodle &amp; Co &lt;Ltd&gt;[^]+Total to pay[^]+Sort code 00-00-00/,
  )
  expect((await admin.get("vat-report?from=2000-01-01&to=2999-01-01")).invoices).toBe(invoices + 1)
  expect((await shopper.get("account/orders")).orders).toMatchObject([{ id: order.id }])

  expect(
    (await order.do("short-picks", { packId: sweets.packId, quantity: 1 })).money.owingPence,
  ).toBe(4499)
  const {
    summary,
    payment_collections: [collection],
  } = await order.inMedusa()
  expect([summary.pending_difference, collection.amount, collection.status]).toEqual([
    44.99,
    44.99,
    "not_paid",
  ])
  const { headers } = await call(
    `${shop.url}/payment-collection/${collection.id}?order_id=${order.id}`,
    {},
  )
  expect(headers.get("location")).toBe(
    `/order-confirmation/${order.id}?key=${await order.mailedKey()}`,
  )
  expect((await shopper.get("account")).points.balance).toBe(0)

  // As if its day had passed.
  const late = { kind: "putOnAccount", dueDay: "2020-01-01" }
  await shop.sql(
    `with added as (insert into order_entry (id, order_id, position, event)
       select $1 || '/late', $1, count(*), $2 from order_entry where order_id = $1)
     update order_record set follow_at = now() where order_id = $1`,
    [order.id, late],
  )
  await expect
    .poll(() => toldOwner(order.id))
    .toEqual([expect.stringContaining("£44.99 is overdue")])

  await admin.post(`payment-collections/${collection.id}/mark-as-paid`, { order_id: order.id })
  expect(await order.read()).toMatchObject({
    paymentStatus: "Paid",
    concerns: [],
    money: { owingPence: 0 },
  })
  expect((await shopper.get("account")).points.balance).toBe(40)
  await order.expectMedusaToAgree()
})

test("an order paid in the shop needs no e-mail address, and is repaid in the shop", async () => {
  const order = await TestOrder.take([[sweets]], { payment: "cash", details: ADDRESS })
  expect(await order.update({ status: "Cancelled" })).toMatchObject({
    paymentStatus: "Paid",
    concerns: [{ title: "£14.99 is owed to the customer" }],
  })
  expect(await order.do("mark-repaid")).toMatchObject({ paymentStatus: "Refunded", concerns: [] })
  await order.expectMedusaToAgree()
})

test("an order that cannot be taken is refused with the cause, and leaves nothing", async () => {
  const [single, caller] = [await admin.addProduct({ stock: 4 }), new Shopper()]
  const kit = await admin.addKit(single, 3, 6)
  const refusal = async (lines, terms = {}, sent = {}) =>
    (
      await admin.try("shop-orders", {
        ...(await newOrder(lines, { payment: "link", ...terms }, caller)),
        ...sent,
      })
    ).body.message
  expect(await refusal([[single, 5]])).toMatch(/Only 4/)
  expect(await refusal([[single, 2], [kit]])).toMatch(/not enough/)
  expect(await refusal([])).toMatch(/Add something/)
  expect(await refusal([[single]], { details: ADDRESS })).toMatch(/email address/)
  expect(await refusal([[single]], {}, { quoteId: "stale" })).toMatch(/total is now £7.39/)
  expect(await refusal([[single]], {}, { codes: ["NO-SUCH"] })).toBe("Invalid promo code: NO-SUCH")
  expect([await admin.orderIdsOf(caller.email), await admin.stockOf(single)]).toEqual([
    [],
    { stocked: 4, reserved: 0 },
  ])
})

test("one of Medusa's drafts becomes an order on account, unless its prices are not the shop's", async () => {
  const caller = new Shopper()
  const draft = await admin.addDraft({ email: caller.email }, [
    { variant_id: sweets.packId, quantity: 2 },
  ])
  const convert = () => admin.post(`draft-orders/${draft.id}/convert-to-order`)
  await convert()
  expect(await convert()).toMatchObject({ order: { id: draft.id } })
  const order = new TestOrder(draft.id, caller)
  const taken = await order.read()
  expect(taken).toMatchObject({
    totalPence: 2499,
    flags: ["On account"],
    documents: [{ kind: "invoice" }],
  })
  expect(Number(taken.number)).toBe(draft.display_id)
  expect(await order.subjects()).toEqual([expect.stringMatching(/confirmed/)])
  await stripe.control("webhooks", { mode: "drop", email: caller.email })
  await caller.pay(await openPage(order))
  await expect.poll(order.subjects).toContainEqual(expect.stringMatching(/We have your payment/))

  const cheap = await admin.addDraft({ email: `${unique("caller")}@example.com` }, [
    { variant_id: sweets.packId, quantity: 2, unit_price: 1 },
  ])
  expect((await admin.try(`draft-orders/${cheap.id}/convert-to-order`, {})).body.message).toMatch(
    /comes to £24.99.*Take this order/,
  )
  expect(await admin.get(`order-drafts/${cheap.id}`)).toMatchObject({
    lines: [{ packId: sweets.packId, quantity: 2 }],
  })
})
