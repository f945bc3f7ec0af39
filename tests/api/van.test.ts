import { afterAll, expect, test } from "vitest"
import { admin } from "../support/admin"
import { addVan, slotsFor } from "../support/delivery"
import { TestOrder } from "../support/orders"
import { pick, swapFor, took } from "../support/picking"
import { shop, unique } from "../support/shop"
import { ADDRESS, shopperWith } from "../support/shopper"
import { tablesHolding } from "../support/traces"
import { bookStop } from "../support/van"

const [van, tin, sake] = await Promise.all([
  addVan(admin),
  admin.addProduct(),
  admin.addProduct({ metadata: { age_restricted: true, temperature: "chilled" } }),
])
const slots = await slotsFor(await shopperWith([tin]), van)
afterAll(async () => void (await van.switchOff()))

const book = (slot, inward: string, { product = tin, payment = "cash" } = {}) =>
  bookStop(van, slot, [[product]], { payment, postcode: van.postcode.replace("1AA", inward) })

async function stopsOn({ day }) {
  const { vans } = await admin.get(`van-run?day=${day}`)
  return vans.find(({ id }) => id === van.id)?.stops ?? []
}
const idsOf = (stops) => stops.map(({ id }) => id)
const press = ({ id }, action: string, body = {}) => admin.try(`van-stops/${id}/${action}`, body)
const setOut = (orders, slot, early = true) =>
  admin.post("van-stops/set-out", {
    early,
    stops: orders.map(({ id }) => ({ id, slotId: slot.id })),
  })

test("a run is ordered, bagged and set out by colleagues at once, and held orders stay behind", async () => {
  const [slot] = slots
  const [c, a, b] = [
    await book(slot, "3AA", { payment: "link" }),
    await book(slot, "1AA", { payment: "account" }),
    await book(slot, "2AA"),
  ]
  expect(idsOf(await stopsOn(slot))).toEqual(idsOf([a, b, c]))
  await Promise.all([
    press(c, "move", { afterId: null }),
    press(a, "move", { afterId: b.id }),
    press(a, "count", { ambient: 2 }),
    press(a, "count", { frozen: 1 }),
  ])
  expect((await press(a, "move", { afterId: "order_gone" })).status).toBe(409)
  expect((await press(a, "count", { ambient: -1 })).body.fields).toHaveProperty("ambient")
  expect(await stopsOn(slot)).toMatchObject([
    { id: c.id, hold: "It has not been paid for.", owing: null },
    { id: b.id, dial: "07700900123", note: "Side door", idCheck: false },
    { owing: expect.stringContaining("£5.40"), loads: [{ bags: 2 }, { bags: null }, { bags: 1 }] },
  ])
  expect(await admin.get(`van-run/sheet?day=${slot.day}&van=${van.id}`)).toMatch(
    /3AA.*Do not deliver.*2AA.*1AA/s,
  )

  expect((await setOut([a], slot, false)).refused[0].reason).toContain("not due until")
  expect((await setOut([a], slots[1])).refused[0].reason).toContain("has been moved")
  for (const report of await Promise.all([setOut([c, b, a], slot), setOut([a, b, c], slot)]))
    expect([report.out.length, idsOf(report.refused)]).toEqual([2, [c.id]])
  expect((await a.subjects()).filter((subject) => /on its way/.test(subject))).toHaveLength(1)
  expect((await a.inMedusa()).fulfillment_status).toBe("shipped")

  await Promise.all([b, c].map((order) => order.update({ status: "Cancelled" })))
  expect(await stopsOn(slot)).toMatchObject([{ id: b.id, stage: "cancelled" }, { stage: "out" }])
  expect((await press(b, "deliver")).body.message).toContain("Do not deliver")

  // As if its day had long gone by.
  await shop.sql("update order_record set slot_day = '2020-01-01' where order_id = $1", [a.id])
  await shop.sql(
    `insert into order_entry (id, order_id, position, event)
     select $1 || '/past', $1, count(*), $2 from order_entry where order_id = $1`,
    [a.id, { kind: "slotMoved", slot: { ...slot, day: "2020-01-01" } }],
  )
  expect(idsOf((await admin.get("van-run")).overdue)).toContain(a.id)
  await press(a, "deliver")
  expect(idsOf((await admin.get("van-run")).overdue)).not.toContain(a.id)
})

test("an order with no ID at the door comes back, is moved, goes again and is delivered", async () => {
  const [first, second] = slots.slice(2)
  const order = await book(first, "1AA", { product: sake })
  await setOut([order], first)
  const [parcel] = (await admin.get(`orders/${order.id}?fields=fulfillments.id`)).order.fulfillments
  for (const { status, body } of [
    await press(order, "deliver"),
    await admin.try(`orders/${order.id}/fulfillments/${parcel.id}/mark-as-delivered`, {}),
  ])
    expect([status, body.message]).toEqual([400, expect.stringContaining("age-restricted")])

  expect((await press(order, "bring-back")).body.fields).toHaveProperty("reason")
  for (let time = 0; time < 2; time++)
    await press(order, "bring-back", { reason: "noId", note: "Looked fifteen" })
  expect(await order.concerns()).toEqual(["The van could not deliver it"])
  await order.do("slots", { slotId: second.id })
  expect([await stopsOn(first), await stopsOn(second)]).toMatchObject([
    [],
    [{ stage: "waiting", missed: "No adult with ID: Looked fifteen" }],
  ])

  await setOut([order], second)
  expect((await press(order, "deliver", { idChecked: true })).body.stage).toBe("delivered")
  expect((await order.inMedusa()).fulfillment_status).toBe("delivered")
  expect((await press(order, "reopen")).body.stage).toBe("out")
  expect((await press(order, "deliver", { idChecked: true })).body.stage).toBe("delivered")
  const mails = await admin.mailTo(order.shopper.email)
  expect(mails.map(({ subject }) => subject)).toEqual(
    ["confirmed", "on its way", "could not deliver", "has moved", "on its way"].map((words) =>
      expect.stringContaining(words),
    ),
  )
  expect(mails[2].text).toContain("18 or over")
  expect(mails[2].text).not.toContain("fifteen")
})

test("a driver's note is erased with the customer", async () => {
  const [slot, note] = [slots[3], unique("Mrs Wong was out ")]
  const order = await book(slot, "4AA")
  await setOut([order], slot)
  await press(order, "bring-back", { reason: "nobodyIn", note })
  expect(await tablesHolding(shop, note)).toContain("order_entry")
  const { customer_id } = (await admin.get(`orders/${order.id}?fields=customer_id`)).order
  await admin.delete(`customers/${customer_id}`)
  expect(await tablesHolding(shop, note)).toEqual([])
})

test("a driver records a substitute that is turned down at the door, which refunds nothing", async () => {
  const [slot, other] = [slots[0], await admin.addProduct()]
  const order = await TestOrder.take([[tin]], {
    ...{ deliveryId: van.id, slotId: slot.id, payment: "cash", allowSubstitutes: true },
    details: { ...ADDRESS, ...van.details },
  })
  await pick(order, { [tin.packId]: took(0, swapFor(other)) })
  const [{ substitutes }] = (await setOut([order], slot)).out
  const deliver = () => press(order, "deliver", { turnedDown: idsOf(substitutes) })
  await Promise.all([deliver(), deliver()])
  expect(await order.read()).toMatchObject({
    status: "Delivered",
    money: { debtPence: 0 },
    concerns: [{ pence: 240, problem: { mayComeBack: true } }],
  })
  const [{ problem }] = (await order.read()).concerns
  await order.do("problems", { problemId: problem.id, outcome: "declined", note: "It was opened" })
})
