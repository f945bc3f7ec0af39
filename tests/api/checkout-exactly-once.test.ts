import Stripe from "stripe"
import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { call, shop } from "../support/shop"
import { shopperWith } from "../support/shopper"
import { stripe } from "../support/stripe"

async function expectOnePaidOrder(shopper, product, pence = 739) {
  await expect.poll(async () => (await admin.mailTo(shopper.email)).length).toBe(1)
  const ids = await admin.orderIdsOf(shopper.email)
  expect(ids).toHaveLength(1)
  const order = await admin.order(ids[0])
  expect(order).toMatchObject({ payment_status: "captured", total: pence / 100 })
  const [{ created_at: awaited, captured_at: captured }] = order.payment_collections[0].payments
  expect(Date.parse(awaited)).toBeLessThan(Date.parse(captured))
  expect((await stripe.ledgerOf(shopper.email)).charges).toEqual([pence])
  expect(await admin.stockOf(product)).toEqual({ stocked: 100, reserved: 1 })
  expect((await shopper.cart()).lines).toEqual([])
}

async function atThePaymentPage(webhooks?: "hold" | "drop") {
  const product = await admin.addProduct()
  const shopper = await shopperWith([product])
  if (webhooks) await stripe.control("webhooks", { mode: webhooks, email: shopper.email })
  return { product, shopper, pageId: await shopper.openPage() }
}

test("paying and closing the tab makes one paid order", async () => {
  const { product, shopper, pageId } = await atThePaymentPage()
  await shopper.pay(pageId)
  await expectOnePaidOrder(shopper, product)
})

test("the webhook is answered only once the order is stored", async () => {
  const { shopper, pageId } = await atThePaymentPage("hold")
  await shopper.pay(pageId)
  const { deliveries } = await stripe.control("redeliver", { sessionId: pageId, times: 1 })
  expect(deliveries).toContainEqual(
    expect.objectContaining({ type: "checkout.session.completed", status: 200 }),
  )
  expect(await admin.orderIdsOf(shopper.email)).toHaveLength(1)
})

test("with no webhook and no return, the reconciling job makes the order", async () => {
  const { product, shopper, pageId } = await atThePaymentPage("drop")
  await shopper.pay(pageId)
  await expectOnePaidOrder(shopper, product)
})

test("a backend killed while it is making the order ends with one paid order", async () => {
  const { product, shopper, pageId } = await atThePaymentPage()
  await shopper.pay(pageId)
  await expect.poll(() => admin.orderIdsOf(shopper.email), { interval: 5 }).toHaveLength(1)
  shop.killBackend()
  await expect.poll(() => shop.health()).toBe(503)
  await expect.poll(() => shop.health()).toBe(200)
  await expectOnePaidOrder(shopper, product)
})

/** Leaves a paid checkout, whose code had five uses, with its first try failed at its last write. */
async function afterFailedOrder() {
  const code = await admin.addPromotion({ type: "percentage", value: 10 }, { limit: 9 })
  await shop.sql("update promotion set used = 5 where code = $1", [code])
  const product = await admin.addProduct()
  const shopper = await shopperWith([product])
  await shopper.choose({ addCode: code })
  const pageId = await shopper.openPage()
  await shop.sql(
    "create or replace function be_down() returns trigger language plpgsql as $$ begin raise 'down'; end $$",
  )
  await shop.sql("create trigger down before insert on reservation_item execute function be_down()")
  await shopper.pay(pageId)
  const outcome = await shopper.comeBack(pageId)
  async function comeBackUp() {
    await shop.sql("drop trigger down on reservation_item")
    return shopper.comeBack(pageId)
  }
  return { code, product, shopper, outcome, comeBackUp }
}

test("an order that fails leaves no part of itself, and is then made once", async () => {
  const { code, product, shopper, outcome, comeBackUp } = await afterFailedOrder()
  const left = [await admin.orderIdsOf(shopper.email), await admin.usesOf(code)]
  expect([outcome, await comeBackUp()]).toMatchObject([
    { status: "pending" },
    { status: "ordered" },
  ])
  expect(left).toEqual([[], 5])
  await expectOnePaidOrder(shopper, product, 715)
  expect(await admin.usesOf(code)).toBe(6)
})

test("a held-up order says that its payment has come, and holds up no order for other goods", async () => {
  const { product, shopper, pageId } = await atThePaymentPage()
  const other = await shopperWith([await admin.addProduct()])
  const blocker = await shop.hold(
    `select from inventory_level where inventory_item_id in (
       select inventory_item_id from product_variant_inventory_item where variant_id = $1) for update`,
    [product.packId],
  )
  try {
    await shopper.pay(pageId)
    const page = await fetch(`${shop.url}/checkout/return?session_id=${pageId}`, {
      headers: { accept: "text/html" },
    })
    expect(await page.text()).toMatch(/Payment received[^]*http-equiv="refresh"/)
    expect(await other.buy()).toMatchObject({ status: "Processing" })
    expect(await admin.orderIdsOf(shopper.email)).toEqual([])
  } finally {
    await blocker.end()
  }
  await expectOnePaidOrder(shopper, product)
  const filledIn = await fetch(`${shop.url}/checkout/return?session_id=${pageId}`, {
    redirect: "manual",
  })
  expect(filledIn.headers.get("x-remix-replace"), "so that Back passes it by").toBe("true")
})

test("one that can no longer be made takes no stock and no use of its code", async () => {
  const { code, product, comeBackUp } = await afterFailedOrder()
  await admin.post(`products/${product.id}`, { status: "draft" })
  expect(await comeBackUp()).toMatchObject({ status: "refused" })
  expect([await admin.usesOf(code), await admin.stockOf(product)]).toEqual([
    5,
    { stocked: 100, reserved: 0 },
  ])
})

test("the webhook three times, the return page and a reload all give the same order", async () => {
  const { product, shopper, pageId } = await atThePaymentPage("hold")
  await shopper.pay(pageId)
  const [first, second] = await Promise.all([
    shopper.comeBack(pageId),
    shopper.comeBack(pageId),
    stripe.control("redeliver", { sessionId: pageId, times: 3 }),
  ])
  expect(first.status).toBe("ordered")
  expect([second, await shopper.comeBack(pageId)]).toEqual([first, first])
  await expectOnePaidOrder(shopper, product)
})

test("a double click opens one page, and paying it twice charges once", async () => {
  const product = await admin.addProduct()
  const shopper = await shopperWith([product])
  const [first, second] = await Promise.all([shopper.openPage(), shopper.openPage()])
  expect(second).toBe(first)
  await Promise.all([shopper.pay(first), shopper.pay(second)])
  await expectOnePaidOrder(shopper, product)
})

test("two tabs with different addresses, both paid, charge once", async () => {
  const { product, shopper, pageId } = await atThePaymentPage()
  const other = await shopper.openPage({ address: "2 Example Street" })
  expect(other).not.toBe(pageId)
  await Promise.all([shopper.pay(pageId), shopper.pay(other)])
  await expectOnePaidOrder(shopper, product)
})

test.each([
  ["the quantity", (shopper, product) => shopper.add(product)],
  ["the delivery", (shopper) => shopper.chooseDelivery("Express Delivery")],
  [
    "the goods, to the same total",
    async (shopper, product) => {
      await shopper.add(await admin.addProduct())
      await shopper.add(product, 0, "set")
    },
  ],
])("changing %s in another tab expires the open page", async (_change, change) => {
  const { product, shopper, pageId } = await atThePaymentPage()
  await change(shopper, product)
  expect(await shopper.pay(pageId)).toContain("/demo-payment/")
  expect(await shopper.comeBack(pageId)).toMatchObject({ status: "expired" })
  expect((await stripe.ledgerOf(shopper.email)).intents).toEqual([])
})

test("a page that could not be expired orders exactly what it showed", async () => {
  const { product, shopper, pageId } = await atThePaymentPage()
  const extra = await admin.addProduct()
  await stripe.whileDown(() => shopper.add(extra))
  await shopper.pay(pageId)
  const order = await shopper.order((await shopper.comeBack(pageId)).orderId)
  expect(order.lines).toMatchObject([{ packId: product.packId, quantity: 1 }])
  expect((await stripe.ledgerOf(shopper.email)).charges).toEqual([739])
  expect((await shopper.cart()).lines).toMatchObject([{ packId: extra.packId }])
})

test("a capture whose reply is lost is not made twice", async () => {
  const { product, shopper, pageId } = await atThePaymentPage("hold")
  const blocker = await shop.lockTable("reservation_item")
  await shopper.pay(pageId)
  const [{ id }] = (await stripe.ledgerOf(shopper.email)).intents
  const pathPrefix = `/v1/payment_intents/${id}/capture`
  await stripe.control("lose-reply", { method: "POST", pathPrefix, times: 2 })
  await blocker.end()
  await expectOnePaidOrder(shopper, product)
})

test("a wrong, stale or missing signature gets 400", async () => {
  const payload = JSON.stringify({
    id: "evt_1",
    type: "checkout.session.completed",
    data: { object: { id: "cs_1" } },
  })
  const sign = (secret: string, age = 0) =>
    Stripe.webhooks.generateTestHeaderString({
      payload,
      secret,
      timestamp: Math.floor(Date.now() / 1000) - age,
    })
  const send = async (signature: string) =>
    (await call(`${shop.url}/hooks/stripe`, { "stripe-signature": signature }, JSON.parse(payload)))
      .status
  expect(await send(sign(stripe.webhookSecret))).toBe(200)
  expect(await send(sign("whsec_wrong"))).toBe(400)
  expect(await send(sign(stripe.webhookSecret, 600))).toBe(400)
  expect(await send("")).toBe(400)
})

test("while Stripe is down the shopper is told, and the cart is intact", async () => {
  const product = await admin.addProduct()
  const shopper = await shopperWith([product])
  const { status, body } = await stripe.whileDown(() => shopper.tryCheckout())
  expect([status, body.message]).toEqual([
    503,
    expect.stringContaining("payment provider is not answering"),
  ])
  expect((await shopper.cart()).details.email).toBe(shopper.email)
  await shopper.buy()
  await expectOnePaidOrder(shopper, product)
})
