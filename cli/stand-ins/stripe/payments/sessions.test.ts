import Stripe from "stripe"
import { expect, test } from "vitest"
import { advanceClock, lineItem, Rig, sessionParams, SHOP } from "../test-rig"

const keys = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`key${index}`, "value"]))

test("a new session is open, totalled and has no intent", async () => {
  const { stripe } = await Rig.start()
  const session = await stripe.checkout.sessions.create(
    sessionParams({
      allowed_payment_method_types: ["card"],
      ui_mode: "hosted_page",
      client_reference_id: "cart_1",
      metadata: { cart: "cart_1", unset: "" },
    }),
  )
  expect(session).toMatchObject({
    status: "open",
    payment_status: "unpaid",
    payment_intent: null,
    amount_total: 739,
    client_reference_id: "cart_1",
    expires_at: session.created + 86_400,
    url: `${SHOP}/demo-payment/${session.id}`,
  })
  expect(session.metadata).toEqual({ cart: "cart_1" })
})

test("everything at its limit is accepted", async () => {
  const rig = await Rig.start()
  await rig.open({
    line_items: Array(100).fill(lineItem(1)),
    metadata: { ...keys(49), ["k".repeat(40)]: "v".repeat(500) },
  })
  await rig.open({ line_items: [lineItem(30), lineItem(0)] })
  expect((await rig.ledger()).sessions.map((session) => session.amount_total)).toEqual([100, 30])
})

test.each<[string, object, object]>([
  [
    "a removed parameter",
    { payment_method_types: ["card"] },
    { code: "parameter_unknown", param: "payment_method_types" },
  ],
  [
    "an unknown nested parameter",
    { payment_intent_data: { colour: "red" } },
    { code: "parameter_unknown", param: "payment_intent_data[colour]" },
  ],
  ["the old ui_mode", { ui_mode: "hosted" }, { param: "ui_mode" }],
  ["no success_url", { success_url: undefined }, { code: "parameter_missing" }],
  ["a script as cancel_url", { cancel_url: "javascript:alert(1)" }, { param: "cancel_url" }],
  ["a bad e-mail", { customer_email: "nobody" }, { param: "customer_email" }],
  ["29p", { line_items: [lineItem(29)] }, { code: "amount_too_small" }],
  ["a million pounds", { line_items: [lineItem(100, 1e6)] }, { code: "amount_too_large" }],
  [
    "half a penny",
    { line_items: [lineItem(99.5)] },
    { param: "line_items[0][price_data][unit_amount]" },
  ],
  [
    "a negative line",
    { line_items: [lineItem(500), lineItem(-100)] },
    { param: "line_items[1][price_data][unit_amount]" },
  ],
  ["no quantity", { line_items: [lineItem(500, 0)] }, { param: "line_items[0][quantity]" }],
  ["101 lines", { line_items: Array(101).fill(lineItem(1)) }, { param: "line_items" }],
  ["51 metadata keys", { metadata: keys(51) }, { param: "metadata" }],
  ["a long metadata key", { metadata: { ["k".repeat(41)]: "v" } }, {}],
  ["a long metadata value", { metadata: { note: "v".repeat(501) } }, { param: "metadata[note]" }],
])("refuses %s", async (_name, overrides, details) => {
  const rig = await Rig.start()
  await expect(rig.open(overrides)).rejects.toMatchObject({
    type: "StripeInvalidRequestError",
    statusCode: 400,
    ...details,
  })
})

test("a session lasts from 30 minutes to 24 hours", async () => {
  const rig = await Rig.start()
  const now = Math.floor(Date.now() / 1000)
  for (const life of [1799, 86_401]) {
    await expect(rig.open({ expires_at: now + life })).rejects.toMatchObject({
      param: "expires_at",
    })
  }
  const id = await rig.open({ expires_at: now + 1800 })
  advanceClock(1799)
  expect((await rig.stripe.checkout.sessions.retrieve(id)).status).toBe("open")
  advanceClock(1)
  expect(await rig.deliveries(1)).toMatchObject([
    { type: "checkout.session.expired", data: { object: { id, status: "expired", url: null } } },
  ])
})

test("only an open session can be expired", async () => {
  const rig = await Rig.start()
  const { sessions } = rig.stripe.checkout
  const id = await rig.open()
  expect((await sessions.expire(id)).status).toBe("expired")
  await expect(sessions.expire(id)).rejects.toThrow(Stripe.errors.StripeInvalidRequestError)
  await expect(sessions.expire((await rig.pay()).sessionId)).rejects.toThrow("complete")
})

test("manual capture completes the session unpaid, with an intent that has its own metadata", async () => {
  const rig = await Rig.start()
  const { sessionId } = await rig.pay({
    metadata: { on: "session" },
    payment_intent_data: { capture_method: "manual", description: "Order", metadata: { a: "b" } },
  })
  const session = await rig.stripe.checkout.sessions.retrieve(sessionId, {
    expand: ["payment_intent"],
  })
  expect(session).toMatchObject({
    status: "complete",
    payment_status: "unpaid",
    url: null,
    payment_intent: { status: "requires_capture", amount_capturable: 739, description: "Order" },
  })
  expect(session).toHaveProperty("payment_intent.metadata", { a: "b" })
})

test("automatic capture takes the money at once", async () => {
  const rig = await Rig.start()
  await rig.pay({ payment_intent_data: { capture_method: "automatic" } })
  expect(await rig.ledger()).toMatchObject({
    sessions: [{ payment_status: "paid" }],
    intents: [{ status: "succeeded", amount_received: 739, captures: 1 }],
  })
  expect((await rig.deliveries(2)).map((event) => event.type).sort()).toEqual([
    "checkout.session.completed",
    "payment_intent.succeeded",
  ])
})
