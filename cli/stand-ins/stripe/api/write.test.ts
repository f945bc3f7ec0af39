import Stripe from "stripe"
import { expect, test } from "vitest"
import { advanceClock, lineItem, Rig, sessionParams } from "../test-rig"

const once = { idempotencyKey: "once" }

test("a key replays its first reply for a day, across restarts", async () => {
  const rig = await Rig.start()
  const create = () => rig.stripe.checkout.sessions.create(sessionParams(), once)
  const first = await create()
  await rig.control("webhooks", { mode: "drop" })
  await rig.press(first.id, "pay")
  await rig.restart()
  expect(await create()).toEqual(first)
  advanceClock(86_400)
  expect((await create()).id).not.toBe(first.id)
})

test("a key cannot be used with other parameters or another route", async () => {
  const rig = await Rig.start()
  const { sessions } = rig.stripe.checkout
  const refusal = Stripe.errors.StripeIdempotencyError
  await sessions.create(sessionParams(), once)
  await expect(
    sessions.create(sessionParams({ line_items: [lineItem(50)] }), once),
  ).rejects.toThrow(refusal)
  await sessions.expire(await rig.open(), {}, { idempotencyKey: "expire" })
  await expect(sessions.expire(await rig.open(), {}, { idempotencyKey: "expire" })).rejects.toThrow(
    refusal,
  )
})

test("a refusal is replayed, but a malformed form leaves its key unused", async () => {
  const rig = await Rig.start()
  const { refunds, paymentIntents } = rig.stripe
  const { intentId: payment_intent } = await rig.pay()
  await expect(refunds.create({ payment_intent, amount: -1 }, once)).rejects.toThrow(
    "Invalid amount",
  )
  await expect(refunds.create({ payment_intent }, once)).rejects.toThrow("requires_capture")
  await paymentIntents.capture(payment_intent)
  await expect(refunds.create({ payment_intent }, once)).rejects.toThrow("requires_capture")
})
