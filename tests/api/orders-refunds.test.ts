import { beforeAll, expect, test } from "vitest"
import { admin } from "../support/admin"
import { TestOrder, toldOwner } from "../support/orders"
import { shop } from "../support/shop"
import { member } from "../support/shopper"
import { stripe } from "../support/stripe"

let rice, sweets
beforeAll(async () => {
  rice = await admin.addProduct({ price: 40, zeroRated: true })
  sweets = await admin.addProduct({ price: 12 })
})
const riceAndSweets = (options = {}) => TestOrder.buy([[rice], [sweets]], options)

test("returned sweets are named on the credit note, with their VAT and points, and are not refunded twice", async () => {
  const shopper = await member()
  const order = await riceAndSweets({ shopper })
  await order.update({ status: "Shipped" })
  const before = await admin.stockOf(sweets)
  const id = await order.draftReturn(sweets)
  await admin.post(`returns/${id}/request`)
  // What an impatient Create Return once left behind.
  await admin.post("returns", { order_id: order.id })
  await order.receiveReturn(id, sweets, 1)
  expect((await admin.get(`returns?order_id=${order.id}`)).returns).toMatchObject([
    { id, status: "received" },
  ])
  expect((await admin.stockOf(sweets)).stocked).toBe(before.stocked + 1)
  expect((await order.inMedusa()).summary.pending_difference).toBe(-12)

  expect((await admin.tryRefund(order.id, 12)).status).toBe(200)
  expect(await order.creditNotes()).toMatchObject([
    { lines: [{ name: sweets.name, quantity: 1 }], breakdown: { totalPence: 1200, vatPence: 200 } },
  ])
  expect((await shopper.get("account")).points.balance).toBe(52 - 12)
  const again = await order.try("short-picks", { packId: sweets.packId, quantity: 1 })
  expect([again.status, again.body.message]).toEqual([
    400,
    expect.stringMatching(/returned or refunded already/),
  ])
  expect((await order.atStripe()).refunds).toEqual([1200])
  await order.expectMedusaToAgree()
})

test("an amount needs its line where the VAT differs, and then bears that line's", async () => {
  const order = await riceAndSweets()
  expect((await admin.tryRefund(order.id, 5)).body.message).toMatch(
    /Say which item or delivery this £5.00 is for/,
  )
  expect(
    (await order.try("refunds", { lines: [{ packId: sweets.packId, pence: 1201 }] })).body.message,
  ).toMatch(/Only £12.00/)
  await order.do("refunds", { lines: [{ packId: rice.packId, pence: 500 }], note: "Underweight" })
  await order.do("refunds", { deliveryPence: 499 })
  const [onRice, onDelivery] = (await order.creditNotes()).map(({ breakdown }) => breakdown)
  expect(onRice.rates).toEqual([
    { rate: 0, goods: { grossPence: 500, vatPence: 0 }, delivery: { grossPence: 0, vatPence: 0 } },
  ])
  expect(onDelivery).toMatchObject({ deliveryPence: 499, totalPence: 499 })
  expect(await order.sheet((await order.read()).documents.at(-1).number)).toMatch(
    /"Summary"><tbody><tr><th scope="row">Delivery</,
  )
  expect((await order.atStripe()).refunds).toEqual([500, 499])
  await order.expectMedusaToAgree()
})

test("a refund sent twice is paid once, and a colleague's form that has gone stale is refused", async () => {
  const order = await riceAndSweets()
  const refund = (key: string) =>
    order.try("refunds", { key, deliveryPence: 100, creditedBefore: 0 })
  expect((await Promise.all([refund("mine"), refund("mine")])).map(({ status }) => status)).toEqual(
    [200, 200],
  )
  expect((await refund("theirs")).status).toBe(409)
  expect((await order.atStripe()).refunds).toEqual([100])
})

test("Refund missing goes through while a return is being drafted, and so does the return", async () => {
  const order = await riceAndSweets()
  await order.update({ status: "Shipped" })
  const id = await order.draftReturn(sweets)
  await order.do("short-picks", { packId: rice.packId, quantity: 1 })
  await order.expectMedusaToAgree()
  await admin.post(`returns/${id}/request`)
  await order.receiveReturn(id, sweets, 0, 1)
  await order.do("refunds", { returned: true })
  expect((await order.atStripe()).refunds).toEqual([4000, 1200])
  await order.expectMedusaToAgree()
})

test("a return worth a fraction of a penny does not put Medusa's outstanding amount out", async () => {
  const addCode = await admin.addPromotion({ type: "fixed", value: 0.01 })
  const order = await TestOrder.buy([[sweets, 2]], { choices: { addCode } })
  await order.update({ status: "Shipped" })
  const id = await order.draftReturn(sweets)
  await admin.post(`returns/${id}/request`)
  await order.receiveReturn(id, sweets, 1)
  await order.do("refunds", { deliveryPence: 499 })
  expect((await order.inMedusa()).summary.pending_difference).toBeCloseTo(-12, 4)
})

test("a cancelled return is no longer owed for", async () => {
  const order = await riceAndSweets()
  await order.update({ status: "Shipped" })
  const id = await order.draftReturn(sweets)
  await admin.post(`returns/${id}/request`, { no_notification: false })
  expect((await order.subjects()).at(-1)).toMatch(/^We have agreed your return/)
  expect((await order.read()).returnedPence).toBe(1200)
  await admin.post(`returns/${id}/cancel`)
  expect((await order.read()).returnedPence).toBe(0)
  await order.expectMedusaToAgree()
})

test("a refund from Medusa's form that a crash cut short, and that is pressed again, is paid once", async () => {
  const order = await TestOrder.buy([[sweets, 2]])
  const blocker = await shop.lockTable("order_credit_line")
  const first = admin.tryRefund(order.id, 2)
  await expect.poll(() => shop.sql("select from pg_locks where not granted")).not.toEqual([])
  shop.killBackend()
  await first
  await blocker.end()
  await expect.poll(async () => (await admin.try("shop-orders")).status).toBe(200)

  expect((await admin.tryRefund(order.id, 2)).status).toBe(200)
  expect((await order.atStripe()).refunds).toEqual([200])
  expect(await order.creditNotes()).toHaveLength(1)
  await admin.tryRefund(order.id, 2)
  expect((await order.atStripe()).refunds).toEqual([200, 200])
  expect(await order.update({ status: "Shipped" })).toMatchObject({ status: "Shipped" })
  await order.expectMedusaToAgree()
})

test("a pending refund is shown as pending until Stripe pays it", async () => {
  const order = await riceAndSweets()
  await stripe.control("next-refund", { intentId: await order.intentId(), status: "pending" })
  expect(await order.update({ status: "Cancelled" })).toMatchObject({
    paymentStatus: "Paid",
    flags: ["Refund pending"],
  })
  expect(await order.seen()).toMatchObject({ refundedPence: 0, money: { refundingPence: 5699 } })
  expect((await order.inMedusa()).payment_status).toBe("captured")
  expect(JSON.stringify(await admin.mailTo(order.shopper.email))).not.toContain("We have refunded")

  await stripe.control("refund", {
    refundId: (await order.atStripe()).refundIds[0],
    status: "succeeded",
  })
  await expect
    .poll(async () => (await admin.mailTo(order.shopper.email)).at(-1).text)
    .toContain("We have refunded £56.99")
  expect((await order.read()).paymentStatus).toBe("Refunded")
  await order.expectMedusaToAgree()
})

test("a refund that fails days later, with no webhook, reopens the debt until staff settle it", async () => {
  const order = await riceAndSweets()
  await stripe.control("webhooks", { mode: "drop", email: order.shopper.email })
  await order.do("short-picks", { packId: sweets.packId, quantity: 1 })
  await stripe.control("refund", {
    refundId: (await order.atStripe()).refundIds[0],
    status: "failed",
  })

  await expect
    .poll(() => toldOwner(order.id))
    .toEqual([expect.stringContaining("A refund failed, and £12.00 is still owed")])
  expect(await order.seen()).toMatchObject({ refundedPence: 0, money: { debtPence: 1200 } })
  expect((await order.subjects()).at(-1)).toMatch(/did not go through/)
  expect((await order.inMedusa()).summary.pending_difference).toBe(-12)
  expect((await admin.get("needs-attention?limit=100")).rows).toContainEqual(
    expect.objectContaining({
      id: order.id,
      concerns: [expect.objectContaining({ steps: ["refund-again", "mark-repaid"] })],
    }),
  )

  await stripe.control("next-refund", { intentId: await order.intentId(), status: "failed" })
  expect((await order.do("refund-again")).concerns).toHaveLength(1)
  expect(await order.do("refund-again")).toMatchObject({ concerns: [], refundedPence: 1200 })
  expect((await order.try("mark-repaid")).status).toBe(400)
  expect(await order.creditNotes()).toHaveLength(1)
  await order.expectMedusaToAgree()
})

test("a refund that Stripe refuses can be repaid another way, and holds up no other order", async () => {
  const [order, other] = [await riceAndSweets(), await riceAndSweets()]
  const refusal = {
    matching: `"payment_intent":"${await order.intentId()}"`,
    status: 400,
    message: "No",
  }
  await stripe.whileRefusing(refusal, async () => {
    expect((await admin.tryRefund(order.id)).body.message).toMatch(
      /the refund failed.*Needs attention/,
    )
    expect((await other.update({ status: "Cancelled" })).paymentStatus).toBe("Refunded")
  })
  await order.do("cancel")
  expect(await order.do("mark-repaid", { pence: 5699 })).toMatchObject({
    paymentStatus: "Refunded",
    concerns: [],
  })
  expect((await order.atStripe()).refunds).toEqual([])
})

test("a hold that is released before it is taken cancels the order, frees its stock and tells the shopper", async () => {
  const product = await admin.addProduct()
  const order = await stripe.whileRefusing(
    { matching: "/capture", status: 400, message: "Not now" },
    async () => {
      const held = await TestOrder.buy([[product, 3]])
      expect(await held.read()).toMatchObject({
        paymentStatus: "Pending",
        concerns: [{ steps: ["try-again", "cancel"] }],
      })
      await stripe.control("lapse", { intentId: await held.intentId() })
      return held
    },
  )
  await expect.poll(order.subjects).toEqual([expect.stringMatching(/has been cancelled/)])
  expect((await admin.mailTo(order.shopper.email))[0].text.replace(/\s/g, " ")).toContain(
    "You have not been charged",
  )
  expect(await order.read()).toMatchObject({
    status: "Cancelled",
    paymentStatus: "Failed",
    documents: [],
    concerns: [],
  })
  expect(await admin.stockOf(product)).toEqual({ stocked: 100, reserved: 0 })
  expect(await order.inMedusa()).toMatchObject({ status: "canceled", payment_status: "canceled" })
})

async function disputed() {
  const order = await riceAndSweets()
  const move = async (status: string) =>
    stripe.control("dispute", { intentId: await order.intentId(), status })
  await move("needs_response")
  await expect
    .poll(() => toldOwner(order.id))
    .toEqual([expect.stringContaining("disputing £56.99")])
  return { order, move }
}

test("a disputed order is held, can be cancelled, and is refunded only if the dispute is won", async () => {
  const { order, move } = await disputed()
  expect((await order.try("", { status: "Shipped" })).body.message).toMatch(/disputing its payment/)
  expect(
    (await admin.try(`orders/${order.id}/fulfillments`, { items: [await order.itemOf(rice)] }))
      .status,
  ).toBe(400)
  expect(await order.sheet("pick-list")).toContain("Do not send this order")
  expect(await order.update({ status: "Cancelled" })).toMatchObject({
    status: "Cancelled",
    refundedPence: 0,
  })

  await move("won")
  await expect.poll(order.read).toMatchObject({ paymentStatus: "Refunded", concerns: [] })
  expect((await order.atStripe()).refunds).toEqual([5699])
})

test("a lost dispute is credited in the books, with no refund", async () => {
  const { order } = await disputed()
  expect(await order.do("accept-dispute")).toMatchObject({
    money: { chargedBackPence: 5699, debtPence: 0 },
  })
  expect(await order.creditNotes()).toMatchObject([
    {
      reason: expect.stringContaining("customer's bank"),
      breakdown: { totalPence: 5699, vatPence: 200 },
    },
  ])
  await order.do("acknowledge")
  expect((await order.do("cancel")).concerns).toEqual([])
  expect((await order.atStripe()).refunds).toEqual([])
  await order.expectMedusaToAgree()
})
