import { afterAll, expect, test } from "vitest"
import { describeDate } from "#contracts/stock/date-mark"
import { admin } from "../support/admin"
import { TestOrder } from "../support/orders"
import { shop, unique } from "../support/shop"
import { Shopper, shopperWith } from "../support/shopper"
import { addBatched, expectStockToAddUp, inDays, shelfOf } from "../support/stock"

afterAll(() => expectStockToAddUp())

const useBy = (days: number) => describeDate({ kind: "useBy", day: inDays(days) })
const packsOf = async ({ id }) => (await new Shopper().get(`products/${id}`)).product.packs

test("Medusa's stock forms cannot save over a figure that has moved since they showed it", async () => {
  const [product, { stockLocationId }] = [
    await admin.addProduct({ stock: 10 }),
    await admin.shopIds(),
  ]
  const place = { inventory_item_id: product.itemId, location_id: stockLocationId }
  const adjust = (edit: object) =>
    admin.try(`inventory-items/${product.itemId}/location-levels/${stockLocationId}`, edit)
  const inGrid = (edit: object) =>
    admin.try("inventory-items/location-levels/batch", { update: [{ ...place, ...edit }] })
  for (const save of [adjust, inGrid]) {
    await admin.setStock(product, 8)
    const { status, body } = await save({ stocked_quantity: 15, shown_quantity: 10 })
    expect([status, body.message]).toEqual([409, expect.stringContaining("from 10 to 8")])
    for (let press = 0; press < 2; press++)
      expect((await save({ stocked_quantity: 13, shown_quantity: 8 })).status).toBe(200)
    expect((await admin.stockOf(product)).stocked).toBe(13)
  }
})

test("each change is a movement with its reason and author, from Medusa's screens too", async () => {
  const product = await admin.addProduct({ stock: 10 })
  const route = `stock/${product.packId}`
  await admin.setStock(product, 12)
  const key = { "idempotency-key": unique("key") }
  await Promise.all([1, 2].map(() => admin.try(`${route}/receipts`, { quantity: 6 }, "POST", key)))
  expect(
    (await admin.try(`${route}/receipts`, { quantity: 6, code: "A" }, "POST", key)).status,
  ).toBe(409)
  const order = await TestOrder.buy([[product, 3]])
  await admin.ship(order.id, "RM1")
  await order.receiveReturn(await confirmedReturn(order, product), product, 1)
  const [{ id: batchId }] = (await admin.get(route)).batches
  await admin.post(`${route}/waste`, { batchId, quantity: 2, note: "Dropped" })
  await admin.post(`${route}/counts`, { shelfShown: 14, total: 13 })

  const { rows } = await admin.get(`${route}/movements`)
  expect(
    rows.reverse().map(({ reason, quantity, balance }) => [reason, quantity, balance]),
  ).toEqual([
    ["opening", 10, 10],
    ["counted", 2, 12],
    ["received", 6, 18],
    ["sold", -3, 15],
    ["returned", 1, 16],
    ["wasted", -2, 14],
    ["counted", -1, 13],
  ])
  expect(new Set(rows.map(({ by }) => by))).toEqual(new Set([shop.login.email]))
  expect(await admin.stockOf(product)).toEqual({ stocked: 13, reserved: 0 })
  expect(await admin.try(`${route}/counts`, { shelfShown: 14, total: 9 })).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining("from 14 to 13") },
  })
})

async function confirmedReturn(order: TestOrder, product) {
  const id = await order.draftReturn(product)
  await admin.post(`returns/${id}/request`)
  return id
}

test("a missing item is written off, and its pack listed until it is counted", async () => {
  const product = await admin.addProduct({ stock: 2 })
  const toCount = async () => (await admin.get(`stock?toCount=true&q=${product.name}`)).count
  const order = await TestOrder.buy([[product, 2]])
  await order.do("short-picks", { packId: product.packId, quantity: 1 })
  expect([await admin.stockOf(product), await toCount()]).toEqual([{ stocked: 1, reserved: 1 }, 1])
  await admin.post(`stock/${product.packId}/counts`, { shelfShown: 1, total: 1 })
  expect(await toCount()).toBe(0)
})

test("the page promises the soonest date, picking keeps to it, and no cost leaves the back office", async () => {
  const secret = { supplier: "Hidden Wholesale", costPence: 8317 }
  const product = await addBatched([
    ["LATE", 5, 30, secret],
    ["SOON", 2, 20],
  ])
  await expect.poll(() => packsOf(product)).toMatchObject([{ dateNote: `${useBy(20)} or later` }])
  const order = await TestOrder.buy([[product, 3]])
  const receipt = { code: "SOONER", quantity: 4, kind: "useBy", day: inDays(16) }
  await admin.post(`stock/${product.packId}/receipts`, receipt)
  expect(await order.sheet("pick-list")).toMatch(/Take 2: Batch SOON\b.*Take 1: Batch LATE/s)
  await order.update({ status: "Shipped" })
  expect(await shelfOf(product)).toEqual({ SOONER: 4, LATE: 4 })

  await order.shopper.add(product)
  const seen = [await packsOf(product), await order.seen(), await order.shopper.cart()]
  expect(JSON.stringify(seen)).not.toMatch(/Hidden Wholesale|:8317|cost/i)
})

test("an order whose batch is thrown away is held, until staff send other stock", async () => {
  const product = await addBatched([["LATE", 2, 30]])
  const order = await TestOrder.buy([[product, 2]])
  const route = `stock/${product.packId}`
  await admin.post(`${route}/receipts`, { code: "SOON", quantity: 5, day: inDays(10) })
  await admin.post(`${route}/waste`, { batchId: product.batches.LATE, quantity: 1 })
  expect(await order.concerns()).toEqual(["The stock that it relied on cannot be sent"])
  const items = [await order.itemOf(product, 2)]
  expect((await admin.try(`orders/${order.id}/fulfillments`, { items })).status).toBe(400)
  await order.do("send-other-stock")
  await order.update({ status: "Shipped" })
  expect([await order.concerns(), await shelfOf(product)]).toEqual([[], { SOON: 4 }])
})

test("a markdown sells that batch alone at the lower price, and once", async () => {
  const product = await addBatched([
    ["SOON", 2, 16, { costPence: 100 }],
    ["LATE", 5, 30],
  ])
  const shortDates = await admin.get(`short-dates?q=${product.name}`)
  expect(shortDates).toMatchObject({ count: 1, units: 2, shelfPence: 480, costPence: 200 })
  const markDown = (pence: number) =>
    admin.try(`stock/${product.packId}/markdowns`, { batchId: product.batches.SOON, pence })
  expect([(await markDown(240)).status, (await markDown(99)).status]).toEqual([400, 200])
  const [ordinary, reduced] = await packsOf(product)
  expect([ordinary, reduced]).toMatchObject([
    { pricePence: 240, stock: 5, dateNote: `${useBy(30)} or later` },
    { pricePence: 99, stock: 2, dateNote: useBy(16) },
  ])
  const onShelf = async () =>
    JSON.stringify(await new Shopper().get("listings/reduced-to-clear?perPage=100"))
  expect(await onShelf()).toContain(reduced.id)

  const bargain = { packId: reduced.id }
  const rival = await shopperWith([bargain, 1])
  const rivalsPage = await rival.openPage()
  const order = await TestOrder.buy([[bargain, 2], [product]])
  expect((await order.seen()).lines.map(({ totalPence }) => totalPence)).toEqual([198, 240])
  await rival.pay(rivalsPage)
  expect((await rival.comeBack(rivalsPage)).orderId).toBeFalsy()
  await admin.ship(order.id, "RM1")
  expect(await shelfOf(product)).toEqual({ LATE: 4 })
  await expect.poll(onShelf).not.toContain(reduced.id)
})

test("a longer margin takes a batch off sale at once", async () => {
  const product = await addBatched([["SOON", 2, 5]])
  await expect.poll(() => packsOf(product)).toMatchObject([{ stock: 2 }])
  await admin.withSetting("dates", { useByDays: 6, bestBeforeDays: 3 }, async () => {
    await expect.poll(() => packsOf(product)).toMatchObject([{ stock: 0 }])
    expect(await admin.get(`stock/${product.packId}`)).toMatchObject({ stock: 0, offSale: 2 })
  })
})

test("a slow delivery gets a batch that outlasts it, or is not offered and says why", async () => {
  // A next-day delivery takes six days at most, over Easter, and a standard one seven at least.
  const product = await addBatched([
    ["SOON", 2, 6],
    ["LATE", 2, 30],
  ])
  const slow = await TestOrder.buy([[product]])
  expect((await slow.read()).lines[0].batches).toEqual([expect.stringContaining("LATE")])
  const shopper = await shopperWith([product, 2])
  expect((await shopper.chooseDelivery("Standard Delivery")).deliveryChange.message).toMatch(
    `Standard Delivery may arrive after the date on all but 1 of ${product.name}`,
  )
  expect((await shopper.buy()).delivery.name).toBe("Express Delivery")
})

test("a batch cannot be packed from a location that does not have it", async () => {
  const order = await TestOrder.buy([[await addBatched([["HERE", 2, 30]])]])
  const { stock_location: elsewhere } = await admin.post("stock-locations", {
    name: unique("Shed"),
  })
  const items = [{ id: (await order.read()).lines[0].id, quantity: 1 }]
  const refusal = await admin.try(`orders/${order.id}/fulfillments`, {
    items,
    location_id: elsewhere.id,
  })
  await admin.delete(`stock-locations/${elsewhere.id}`)
  expect(refusal.body.message).toMatch("kept at another location")
})
