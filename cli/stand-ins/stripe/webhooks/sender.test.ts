import { expect, test, vi } from "vitest"
import { advanceClock, Rig } from "../test-rig"

const about = (id: string) => ({ type: "checkout.session.completed", data: { object: { id } } })

test("a refused event is retried until it is accepted", async () => {
  const rig = await Rig.start()
  vi.useRealTimers()
  rig.receiverStatus = 500
  const { sessionId } = await rig.pay()
  const [first] = await rig.deliveries(1)
  rig.receiverStatus = 200
  expect(await rig.deliveries(2)).toEqual([first, first])
  expect(first).toMatchObject(about(sessionId))
})

test("an undelivered event is sent after a restart, with a fresh signature", async () => {
  const rig = await Rig.start()
  await rig.control("webhooks", { mode: "hold" })
  const { sessionId } = await rig.pay()
  advanceClock(3600)
  await rig.restart()
  expect(await rig.deliveries(1)).toMatchObject([about(sessionId)])
})

test("an event is given up after three days", async () => {
  const rig = await Rig.start()
  await rig.control("webhooks", { mode: "hold" })
  await rig.pay()
  advanceClock(3 * 86_400)
  await rig.control("webhooks", { mode: "resume" })
  const later = await rig.pay()
  expect(await rig.deliveries(1)).toMatchObject([about(later.sessionId)])
})

test("holding one customer's events leaves the others flowing", async () => {
  const rig = await Rig.start()
  await rig.control("webhooks", { mode: "hold", email: "Held@example.com" })
  const held = await rig.pay({ customer_email: "held@example.com" })
  const other = await rig.pay()
  expect(await rig.deliveries(1)).toMatchObject([about(other.sessionId)])
  await rig.control("webhooks", { mode: "resume", email: "held@example.com" })
  expect(await rig.deliveries(2)).toMatchObject([about(other.sessionId), about(held.sessionId)])
})

test("a dropped event never comes", async () => {
  const rig = await Rig.start()
  await rig.control("webhooks", { mode: "drop" })
  await rig.pay()
  await rig.restart()
  const later = await rig.pay()
  expect(await rig.deliveries(1)).toMatchObject([about(later.sessionId)])
})

test("redelivery repeats one session's events and reports each answer", async () => {
  const rig = await Rig.start()
  await rig.control("webhooks", { mode: "drop" })
  const { sessionId } = await rig.pay()
  await rig.pay()
  rig.receiverStatus = 409
  const { deliveries } = await rig.control("redeliver", { sessionId, times: 3 })
  expect(rig.received).toMatchObject(Array(3).fill(about(sessionId)))
  expect(deliveries).toEqual(
    Array(3).fill({
      eventId: rig.received[0]?.id,
      type: "checkout.session.completed",
      status: 409,
    }),
  )
})
