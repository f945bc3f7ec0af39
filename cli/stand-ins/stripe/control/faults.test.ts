import Stripe from "stripe"
import { expect, test } from "vitest"
import { Rig } from "../test-rig"

test("an outage answers 503 and does no work", async () => {
  const rig = await Rig.start()
  await rig.control("outage", { down: true })
  await expect(rig.open()).rejects.toMatchObject({ type: "StripeAPIError", statusCode: 503 })
  await rig.control("outage", { down: false })
  const id = await rig.open()
  expect((await rig.ledger()).sessions).toMatchObject([{ id }])
})

test("a lost reply still does its work, once", async () => {
  const rig = await Rig.start()
  const { intentId: payment_intent } = await rig.pay({ payment_intent_data: {} })
  const refund = () =>
    rig.stripe.refunds.create({ payment_intent, amount: 100 }, { idempotencyKey: "refund" })
  await rig.control("lose-reply", { method: "POST", pathPrefix: "/v1/refunds", times: 2 })
  expect((await rig.stripe.refunds.list({ payment_intent })).data).toEqual([])

  await expect(refund()).rejects.toThrow(Stripe.errors.StripeConnectionError)
  const { refunds } = await rig.ledger()
  expect(refunds).toMatchObject([{ amount: 100 }])
  expect([await refund()]).toEqual(refunds)
})
