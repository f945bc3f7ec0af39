import { expect, test } from "vitest"
import { Rig } from "../test-rig"

test("refunds go up to what was captured and no further", async () => {
  const rig = await Rig.start()
  const { refunds, paymentIntents } = rig.stripe
  const { intentId: payment_intent } = await rig.pay()
  await expect(refunds.create({ payment_intent })).rejects.toThrow("requires_capture")
  await paymentIntents.capture(payment_intent, { amount_to_capture: 700 })

  await refunds.create({ payment_intent, amount: 200 })
  await expect(refunds.create({ payment_intent, amount: 501 })).rejects.toMatchObject({
    param: "amount",
  })
  expect((await refunds.create({ payment_intent })).amount).toBe(500)
  await expect(refunds.create({ payment_intent })).rejects.toMatchObject({
    code: "charge_already_refunded",
  })

  const events = await rig.deliveries(6)
  expect(events.filter((event) => event.type === "refund.created")).toHaveLength(2)
  const charges = events.flatMap((event) =>
    event.type === "charge.refunded" ? event.data.object : [],
  )
  expect(charges.sort((a, b) => a.amount_refunded - b.amount_refunded)).toMatchObject([
    { payment_intent, amount_refunded: 200, refunded: false },
    { payment_intent, amount_refunded: 700, refunded: true },
  ])
})

test("an intent's refunds are listed newest first, in pages", async () => {
  const rig = await Rig.start()
  const { refunds } = rig.stripe
  const { intentId: payment_intent } = await rig.pay({ payment_intent_data: {} })
  const other = await rig.pay({ payment_intent_data: {} })
  await refunds.create({ payment_intent: other.intentId })
  for (const amount of [1, 2, 3])
    await refunds.create({ payment_intent, amount, metadata: { ref: amount } })

  expect(await refunds.list({ payment_intent, limit: 2 })).toMatchObject({ has_more: true })
  const all = await refunds.list({ payment_intent, limit: 2 }).autoPagingToArray({ limit: 10 })
  expect(all.map((refund) => refund.metadata?.ref)).toEqual(["3", "2", "1"])
})
