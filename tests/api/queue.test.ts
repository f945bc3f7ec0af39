import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { TestOrder } from "../support/orders"
import { pick, swapFor, TestTote, took } from "../support/picking"
import { shop, unique } from "../support/shop"
import { member } from "../support/shopper"
import { staffWith } from "../support/staff"

async function found(q: string) {
  return (await admin.get(`shop-orders?view=packed&q=${encodeURIComponent(q)}`)).rows
}

async function dispatch(orders: TestOrder[], more = {}) {
  const { results } = await admin.post("order-queue/dispatch", {
    ids: orders.map(({ id }) => id),
    ...more,
  })
  return results.map(({ outcome, reason }) => reason ?? outcome)
}

async function viewsOf({ id }) {
  const views = []
  for (const view of ["today", "later", "picking", "packed"]) {
    // The shop is shared, so the list may be long.
    for (let offset = 0, count = 1; offset < count; offset += 100) {
      const page = await admin.get(`shop-orders?view=${view}&limit=100&offset=${offset}`)
      if (page.rows.some((row) => row.id === id)) views.push(view)
      count = page.count
    }
  }
  return views
}

test("an order is found by its customer until they are erased, and by its goods and substitutes", async () => {
  const [lastName, brand] = [unique("Wu"), unique("Brand")]
  const label = { isFood: false }
  const [tin, other, shopper] = await Promise.all([
    admin.addProduct({ metadata: { label } }),
    admin.addProduct({ metadata: { label, brands: [brand] } }),
    member(),
  ])
  await shopper.add(tin)
  await shopper.choose({ substitutes: "all" })
  const order = await shopper.buy({ firstName: "美玲", lastName, romanName: "Meiling Wu" })
  await pick(order, { [tin.packId]: took(0, swapFor(other)) })
  for (const q of [`${lastName} 美玲`, shopper.email, tin.name, brand])
    expect(await found(q), q).toMatchObject([{ id: order.id, stage: "packed" }])

  await admin.delete(`customers/${await admin.customerId(shopper.email)}`)
  await admin.post(`shop-orders/${order.id}`, { status: "Shipped" })
  for (const q of [lastName, shopper.email]) expect(await found(q), q).toEqual([])
  expect(await found(`#${order.number}`)).toMatchObject([{ id: order.id, stage: null }])
})

test("orders are printed and dispatched together, each with its result, and only once", async () => {
  const [unshelved, far, near] = await Promise.all([
    admin.addProduct(),
    admin.addProduct(),
    admin.addProduct(),
  ])
  for (const [{ packId }, shelf] of [
    [far, "A10"],
    [near, "A9"],
  ])
    await admin.post(`stock/${packId}`, { shelf })
  const first = await TestOrder.take([[unshelved], [far]], { payment: "cash" })
  const unpicked = await TestOrder.take([[unshelved]], { payment: "cash" })
  const addition = await first.addByPhone([[near]])
  const numbers = await Promise.all(
    [first, addition, unpicked].map(async (one) => (await one.read()).number),
  )
  const print = (sheet: string) => admin.get(`order-queue/sheets?sheet=${sheet}&numbers=${numbers}`)

  const lists = await print("pick-list")
  expect(lists.match(/<article>/g)).toHaveLength(2)
  expect(lists).toMatch(new RegExp(`${near.name}.*A9.*${far.name}.*A10.*${unshelved.name}`, "s"))
  const tote = await TestTote.take(first)
  expect(await found(`#${numbers[0]}`)).toMatchObject([
    { stage: "picking", picker: { hasLeft: false }, additions: [{ id: addition.id }] },
  ])
  expect(await print("packing-slip")).toContain(`Order ${numbers[0]}: It is being picked.`)
  await tote.tick()
  await tote.finish()
  expect(await viewsOf(first)).toEqual(["packed"])
  expect((await print("packing-slip")).match(/<article>/g)).toHaveLength(3)

  const orders = [first, addition, unpicked, new TestOrder("order_none", first.shopper)]
  const twice = await Promise.all([dispatch(orders), dispatch(orders)])
  expect(twice.sort()).toEqual(
    ["gone", "sent"].map((outcome) => [
      outcome,
      "gone",
      "Nobody has picked it.",
      "Order not found",
    ]),
  )
  expect((await first.subjects()).filter((subject) => subject.includes("on its way"))).toHaveLength(
    1,
  )
  expect(await dispatch([unpicked], { packedByHand: [unpicked.id] })).toEqual(["sent"])
  expect((await admin.get(`audit?q=${numbers[2]}`)).rows[0].title).toBe("Dispatched orders")

  const tooMany = await admin.try("order-queue/dispatch", { ids: Array(11).fill(first.id) })
  expect(tooMany.body.message).toBe("Send 1 to 10 orders at a time")
})

test("staff who ask are e-mailed each later order once, until they may not see orders", async () => {
  const [product, keen, demoted] = await Promise.all([
    admin.addProduct(),
    staffWith("manager"),
    staffWith("manager"),
  ])
  const take = () => TestOrder.take([[product]], { payment: "cash" })
  const told = async ({ id }) =>
    (
      await shop.sql("select recipient from outgoing_mail where key like 'new-order:%:' || $1", [
        id,
      ])
    ).map(({ recipient }) => recipient)
  const earlier = await take()
  expect(await keen.get("order-queue/mails")).toEqual({ isOn: false, address: keen.login.email })
  for (const staff of [keen, keen, demoted]) await staff.post("order-queue/mails", { isOn: true })
  await admin.post(`staff/${demoted.id}`, { role: "picker" })

  const later = await take()
  await expect.poll(() => told(later)).toEqual([keen.login.email])
  expect(await told(earlier)).toEqual([])
  await keen.post("order-queue/mails", { isOn: false })
})
