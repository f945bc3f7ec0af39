import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { call, shop, unique } from "../support/shop"
import { shopperWith } from "../support/shopper"
import { stripe } from "../support/stripe"

const WRONG_KEY = {
  matching: "/v1/",
  status: 401,
  message: "Invalid API Key provided: sk_live_***1",
}
const newShopper = async () => shopperWith([await admin.addProduct()])
const fault = async () => (await admin.get("stripe-fault")).fault
const toldOwner = async (words: string) =>
  (
    await shop.sql("select content ->> 'text' as text from outgoing_mail where key like $1", [
      `stripe-refusal:${words}:%`,
    ])
  ).map(({ text }) => text.replace(/\s+/g, " "))

test("the payment carries the delivery address and the order's number", async () => {
  const shopper = await newShopper()
  const { number } = await shopper.buy()
  expect((await stripe.ledgerOf(shopper.email)).intents).toMatchObject([
    {
      description: `Order ${number}`,
      metadata: { order_number: number, checkout_id: expect.stringMatching(/^chk_/) },
      shipping: {
        name: "Test Shopper",
        address: {
          line1: "1 Example Street",
          city: "London",
          postal_code: "SW1A 1AA",
          country: "GB",
        },
      },
    },
  ])
})

test("the money is taken even if Stripe refuses the order's number", async () => {
  const shopper = await newShopper()
  await stripe.whileRefusing({ matching: "order_number", status: 400, message: "No" }, () =>
    shopper.buy(),
  )
  expect((await stripe.ledgerOf(shopper.email)).charges).toEqual([739])
})

test("details that Stripe refuses stop one shopper, and the owner is told why", async () => {
  const [shopper, address] = [await newShopper(), unique("Refused Street ")]
  const refusal = {
    matching: address,
    status: 400,
    message: `Invalid address for ${shopper.email}`,
  }
  await stripe.whileRefusing(refusal, async () => {
    expect(await shopper.tryCheckout({ address })).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining("did not accept this order") },
    })
    expect([await fault(), await shop.health()]).toEqual([null, 200])
  })
  expect(await toldOwner("one shopper")).toEqual([
    expect.stringContaining("Stripe refused the request (Invalid address for …)"),
  ])
})

test("a wrong key is named to staff, fails the health check, and clears by itself", async () => {
  const [buyer, shopper] = [await newShopper(), await newShopper()]
  const order = await buyer.buy()
  const cause = "Stripe does not accept the key in STRIPE_SECRET_KEY (Invalid API Key provided: …)"
  await stripe.whileRefusing(WRONG_KEY, async () => {
    for (let tries = 0; tries < 2; tries++) {
      const { status, body } = await shopper.tryCheckout()
      expect([status, body.message]).toEqual([503, expect.stringContaining("a fault on our side")])
    }
    expect(await fault()).toMatchObject({ cause })
    expect((await call(`${shop.url}/healthz`, {})).body).toMatchObject({ cause: "stripe" })
    const { concerns } = await admin.post(`shop-orders/${order.id}`, { status: "Cancelled" })
    expect(concerns).toMatchObject([{ cause: expect.stringContaining(cause) }])
  })
  expect(await admin.post(`shop-orders/${order.id}/try-again`)).toMatchObject({
    paymentStatus: "Refunded",
    concerns: [],
  })
  expect(await toldOwner("everyone")).toEqual([expect.stringContaining(cause)])
  await expect.poll(() => shop.health()).toBe(200)
  expect(await fault()).toBeNull()
})

test("a key that opens pages but may not capture is the shop's fault, and the money is taken later", async () => {
  const [buyer, next] = [await newShopper(), await newShopper()]
  await stripe.whileRefusing({ matching: "/capture", status: 403, message: "No" }, async () => {
    const { id } = await buyer.buy()
    await next.tryCheckout()
    expect(await fault()).toMatchObject({ cause: expect.stringContaining("lacks a permission") })
    expect((await admin.try(`shop-orders/${id}`, { status: "Shipped" })).body.message).toMatch(
      /payment has yet to be taken/,
    )
  })
  await expect.poll(async () => (await stripe.ledgerOf(buyer.email)).charges).toEqual([739])
  await expect.poll(fault).toBeNull()
})

test("an outage that stops a shopper fails the health check until it is over", async () => {
  const shopper = await newShopper()
  await stripe.whileDown(async () => {
    await shopper.tryCheckout()
    await expect.poll(fault).toMatchObject({ cause: expect.stringContaining("is not answering") })
    expect(await shop.health()).toBe(503)
  })
  await expect.poll(() => shop.health()).toBe(200)
})
