import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { shop } from "../support/shop"
import { Shopper, shopperWith } from "../support/shopper"
import { stripe } from "../support/stripe"
import { Visitor } from "../support/visitor"

async function paidOrder(details = {}) {
  const product = await admin.addProduct()
  const shopper = await shopperWith([product])
  const order = await shopper.buy(details)
  const [intent] = (await stripe.ledgerOf(shopper.email)).intents
  const subjects = async () => (await admin.mailTo(shopper.email)).map(({ subject }) => subject)
  return { product, shopper, order, intent, subjects }
}

test("dispatch shows its tracking on the order and in one e-mail", async () => {
  const { shopper, order, subjects } = await paidOrder()
  await admin.ship(order.id, "TRACK-123")
  expect(await shopper.order(order.id)).toMatchObject({
    status: "Shipped",
    parcels: [{ tracking: [{ number: "TRACK-123", url: null }] }],
  })
  await expect.poll(subjects).toHaveLength(2)
  expect((await admin.mailTo(shopper.email))[1].text).toContain("TRACK-123")
})

test("dispatch sends nothing when staff switch the notification off", async () => {
  const { order, subjects } = await paidOrder()
  await admin.ship(order.id, "TRACK-124", { no_notification: true })
  await admin.tryRefund(order.id, 1)
  expect(await subjects()).toEqual([
    expect.stringMatching(/confirm/i),
    expect.stringMatching(/refund/i),
  ])
})

test("cancelling refunds, frees the stock and says so", async () => {
  const { product, shopper, order, subjects } = await paidOrder()

  await admin.tryRefund(order.id, 1)
  await admin.post(`orders/${order.id}/cancel`)
  expect(await shopper.order(order.id)).toMatchObject({ status: "Cancelled", refundedPence: 739 })
  expect((await stripe.ledgerOf(shopper.email)).refunds).toEqual([100, 639])
  expect(await admin.stockOf(product)).toEqual({ stocked: 100, reserved: 0 })
  expect((await admin.order(order.id)).summary.pending_difference).toBeCloseTo(0, 6)
  await expect.poll(subjects).toHaveLength(4)
})

test("an order that cannot be cancelled is not refunded either", async () => {
  const { shopper, order } = await paidOrder()
  await admin.ship(order.id, "TRACK-125")
  expect((await admin.try(`orders/${order.id}/cancel`, {})).status).toBe(400)
  expect((await stripe.ledgerOf(shopper.email)).refunds).toEqual([])
})

test("a refund whose reply is lost is paid once and shown", async () => {
  const { shopper, order } = await paidOrder()
  await stripe.control("lose-reply", { method: "POST", pathPrefix: "/v1/refunds", times: 2 })
  expect((await admin.tryRefund(order.id, 2)).status).toBe(200)
  expect((await stripe.ledgerOf(shopper.email)).refunds).toEqual([200])
  expect((await shopper.order(order.id)).refundedPence).toBe(200)
})

test.each(["resume", "drop"])(
  "a refund made at Stripe reaches the order (webhooks: %s)",
  async (mode) => {
    const { shopper, order, intent, subjects } = await paidOrder()
    await stripe.control("webhooks", { mode, email: shopper.email })
    await stripe.api.refunds.create({ payment_intent: intent.id, amount: 150 })
    await expect.poll(subjects).toHaveLength(2)
    const shown = await shopper.order(order.id)
    expect([shown.refundedPence, shown.personal.documents.map(({ kind }) => kind)]).toEqual([
      150,
      ["invoice", "creditNote"],
    ])
    expect((await admin.order(order.id)).payment_status).toBe("partially_refunded")
    expect((await stripe.ledgerOf(shopper.email)).refunds).toEqual([150])
  },
)

test("refunds at once cannot pass what was paid", async () => {
  const { shopper, order } = await paidOrder()
  const replies = await Promise.all([5, 5, 5].map((amount) => admin.tryRefund(order.id, amount)))
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 400, 400])
  expect((await stripe.ledgerOf(shopper.email)).refunds).toEqual([500])
})

test("invoices and credit notes are numbered without gaps, and cannot be changed", async () => {
  const orders = await Promise.all([paidOrder(), paidOrder(), paidOrder()])
  await Promise.all(orders.map(({ order }) => admin.tryRefund(order.id)))
  const series = await shop.sql(
    "select series, count(*)::int = max(sequence) as whole from issued_document group by 1 order by 1",
  )
  expect(series).toEqual([
    { series: "TEST-CN", whole: true },
    { series: "TEST-INV", whole: true },
  ])
  await expect(shop.sql("update issued_document set content = '{}'")).rejects.toThrow(
    "cannot be changed",
  )
})

test("the order's id shows its items, and the e-mail's link shows whose it is", async () => {
  const { product, shopper, order } = await paidOrder({ lastName: "<b>O'Hara</b>" })
  expect((await new Shopper().order(order.id)).personal).toBeNull()
  const [mail] = await admin.mailTo(shopper.email)
  expect(mail.html).not.toContain("<b>O")
  const [, path, key] = /(\/order-confirmation\/\w+)(\?key=[\w-]+)/.exec(mail.text)!
  const invoice = `${path}/${order.personal.documents[0].number}`

  const stranger = new Visitor()
  for (const query of ["", "?key=wrong"]) {
    const { html } = await stranger.open(path + query)
    expect(html).toContain(product.name)
    expect(html).not.toMatch(/Example Street|Hara|shopper-/)
    expect((await stranger.open(invoice + query)).status).toBe(404)
  }
  expect((await stranger.open(path + key)).html).toContain("1 Example Street")
  expect((await stranger.open(invoice + key)).html).toContain("&lt;b&gt;O")
})
