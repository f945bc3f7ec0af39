import { expect, test } from "vitest"
import { advanceClock, Rig } from "../test-rig"

const wrongState = { type: "StripeInvalidRequestError", code: "payment_intent_unexpected_state" }

test("a hold is captured once, and then cannot be cancelled", async () => {
  const rig = await Rig.start()
  const { intentId } = await rig.pay()
  const intents = rig.stripe.paymentIntents
  await expect(intents.capture(intentId, { amount_to_capture: 740 })).rejects.toMatchObject({
    code: "amount_too_large",
  })
  expect(await intents.capture(intentId)).toMatchObject({
    status: "succeeded",
    amount_received: 739,
    amount_capturable: 0,
  })
  await expect(intents.capture(intentId)).rejects.toMatchObject(wrongState)
  await expect(intents.cancel(intentId)).rejects.toMatchObject(wrongState)
  expect((await rig.ledger()).intents).toMatchObject([{ captures: 1 }])
  expect((await rig.deliveries(2)).map((event) => event.type)).toContain("payment_intent.succeeded")
})

test("a cancelled hold cannot be captured", async () => {
  const rig = await Rig.start()
  const { intentId } = await rig.pay()
  const intents = rig.stripe.paymentIntents
  expect(await intents.cancel(intentId, { cancellation_reason: "abandoned" })).toMatchObject({
    status: "canceled",
    cancellation_reason: "abandoned",
    amount_received: 0,
  })
  await expect(intents.capture(intentId)).rejects.toMatchObject(wrongState)
  expect((await rig.deliveries(2)).map((event) => event.type)).toContain("payment_intent.canceled")
})

test("a hold lapses after seven days", async () => {
  const rig = await Rig.start()
  await rig.control("webhooks", { mode: "drop" })
  const { intentId } = await rig.pay()
  advanceClock(7 * 86_400 - 1)
  expect((await rig.stripe.paymentIntents.retrieve(intentId)).status).toBe("requires_capture")
  advanceClock(1)
  expect(await rig.stripe.paymentIntents.retrieve(intentId)).toMatchObject({
    status: "canceled",
    cancellation_reason: "expired",
  })
})
