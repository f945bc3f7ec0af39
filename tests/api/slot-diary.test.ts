import { afterAll, expect, test } from "vitest"
import { formatSlot } from "../../backend/src/contracts/delivery/slot"
import { admin } from "../support/admin"
import { addVan, everyDay, slotsFor } from "../support/delivery"
import { TestOrder } from "../support/orders"
import { ADDRESS, shopperWith } from "../support/shopper"

const [tin, van] = await Promise.all([admin.addProduct(), addVan(admin)])
const shopper = await shopperWith([tin])
const slots = await slotsFor(shopper, van)
afterAll(van.switchOff)

const closed = (day: string) => `delivery/${van.id}/closed-days/${day}`

async function diaryOn(day: string) {
  const { options } = await admin.get("slot-diary")
  return options.find(({ id }) => id === van.id).days.find((one) => one.day === day)
}

test("an order is stranded by a closed day or a lost slot, until it is moved or cancelled", async () => {
  const [slot, later] = slots
  const order = await TestOrder.take([[tin]], {
    ...{ payment: "account", deliveryId: van.id, slotId: slot.id },
    details: { ...ADDRESS, ...van.details, note: "Side <b>door" },
  })
  const why = async () =>
    (await admin.get("stranded-orders")).orders.find(({ id }) => id === order.id)?.why
  expect(await diaryOn(slot.day)).toMatchObject({
    closure: null,
    slots: [{ taken: 1, capacity: 5 }],
    orders: [{ id: order.id }],
  })
  const { rows } = await admin.get(`shop-orders?q=${order.id}`)
  expect(formatSlot(rows[0].slot)).toBe(formatSlot(slot))
  const slip = await order.sheet("packing-slip")
  expect(slip).toContain(formatSlot(slot))
  expect(slip).toContain("Side &lt;b&gt;door")

  expect(await admin.try(closed(slot.day), {})).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining("now has 1 order,") },
  })
  expect(await why()).toBeUndefined()
  await admin.post(closed(slot.day), { ordersSeen: 1 })
  expect(await why()).toBe("That day has been closed.")
  await order.do("slots", { slotId: later.id })
  expect(await why()).toBeUndefined()

  await admin.post(`delivery/${van.id}`, { slots: everyDay({ from: "14:00", to: "16:00" }) })
  expect(await why()).toBe("That slot is no longer offered.")
  const { rows: log } = await admin.get(`audit?q=${van.id}`)
  expect(log[0].newValues.slots).toContain(
    "Monday 2pm to 4pm (capacity 5; cut-off 6pm the day before)",
  )
  await order.update({ status: "Cancelled" })
  expect(await why()).toBeUndefined()
  expect((await diaryOn(later.day)).orders).toEqual([])
})

test("colleagues close and reopen days at once, twice over, and a bad day is refused", async () => {
  const [one, two] = slots.slice(3).map(({ day }) => day)
  await Promise.all([one, two, one].map((day) => admin.post(closed(day))))
  await Promise.all([admin.delete(closed(one)), admin.delete(closed(one))])
  expect([(await diaryOn(one)).closure, (await diaryOn(two)).closure]).toEqual([null, "option"])
  expect((await admin.try(closed("2031-02-30"), {})).body.message).toMatch(/real date/)
  expect((await admin.try(closed("2020-01-01"), {})).body.message).toBe("That day has passed.")
  expect((await admin.try(`delivery/so_none/closed-days/${one}`, {})).status).toBe(404)
})

test("a draft that needs a slot is led to New order", async () => {
  const items = [{ variant_id: tin.packId, quantity: 1 }]
  const draft = await admin.addDraft({ email: shopper.email }, items, van)
  const { body } = await admin.try(`draft-orders/${draft.id}/convert-to-order`, {})
  expect(body.message).toMatch(/needs a slot.*Take this order/)
})
