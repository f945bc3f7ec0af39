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

test("a refund that fails frees its amount, and a dispute bars refunds until it is won", async () => {
  const rig = await Rig.start()
  const { refunds, disputes, events, paymentIntents } = rig.stripe
  const { intentId } = await rig.pay()
  await paymentIntents.capture(intentId)
  const refundAll = () => refunds.create({ payment_intent: intentId })

  await rig.control("next-refund", { intentId, status: "pending" })
  const { id: refundId, status, amount } = await refundAll()
  expect(status).toBe("pending")
  await rig.control("refund", { refundId, status: "failed" })

  const dispute = await rig.control("dispute", { intentId, status: "needs_response" })
  await expect(refundAll()).rejects.toMatchObject({ code: "charge_disputed" })
  await rig.control("dispute", { intentId, status: "won" })
  await expect(disputes.close(dispute.id)).rejects.toThrow("already closed")
  expect(await refundAll()).toMatchObject({ status: "succeeded", amount })

  const { data } = await events.list({ types: ["refund.failed", "charge.dispute.closed"] })
  expect(data.map(({ type }) => type)).toEqual(["charge.dispute.closed", "refund.failed"])
})
