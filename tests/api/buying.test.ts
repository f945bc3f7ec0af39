import { parse } from "csv-parse/sync"
import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { TestOrder } from "../support/orders"
import { shop, unique } from "../support/shop"

const ALWAYS = "from=2000-01-01&to=2999-12-31"

async function addPack(name: string, facts: object, details: object = {}) {
  const sku = unique("SKU")
  const pack = await admin.addProduct({ title: name, stock: 0, ...facts })
  await admin.post(`products/${pack.id}/variants/${pack.packId}`, { sku })
  await admin.post(`stock/${pack.packId}`, { shelf: "A", ...details })
  return { ...pack, sku }
}

const receive = ({ packId }, receipt: object) => admin.post(`stock/${packId}/receipts`, receipt)
const sellAtTill = (line: object, at?: string) =>
  admin.post("till/sales", { sales: [{ id: unique("R"), at, lines: [line] }] })
const csvOf = async (route: string): Promise<object[]> =>
  parse(await admin.get(route), { bom: true, columns: true })

test("each line's sales, cost and waste follow its orders, refunds, tills and counts", async () => {
  const q = unique("margin")
  const [sauce, rice] = await Promise.all([
    addPack(`=Sauce ${q}`, { price: 2.99 }),
    addPack(`Rice ${q}`, { price: 10, stock: 9, zeroRated: true }),
  ])
  const read = () => admin.get(`margins?${ALWAYS}&q=${q}&sort=name`)
  const lineOf = async ({ packId }) => (await read()).rows.find(({ id }) => id === packId)
  await receive(sauce, { quantity: 2, costPence: 100, day: "2090-01-01" })
  const { batches } = await receive(sauce, { quantity: 20, costPence: 130, day: "2091-01-01" })
  const order = await TestOrder.buy([[sauce, 3], [rice]])
  // Until it is packed, nobody knows which batches it will have.
  expect(await lineOf(sauce)).toMatchObject({ units: 3, salesPence: 747, costPence: 390 })

  await order.update({ status: "Shipped" })
  await order.do("refunds", { lines: [{ packId: sauce.packId, pence: 60 }] })
  await sellAtTill({ sku: sauce.sku, quantity: 2, totalPence: 600 })
  await sellAtTill({ sku: sauce.sku, quantity: 1 })
  await admin.post(`stock/${sauce.packId}/waste`, { batchId: batches[1].id, quantity: 4 })
  await admin.post(`stock/${sauce.packId}/counts`, { shelfShown: 12, total: 11 })
  expect(await lineOf(sauce)).toMatchObject({
    ...{ units: 6, tillUnits: 3, unpricedUnits: 1, takingsPence: 897 - 60 + 600 },
    ...{ salesPence: 747 - 50 + 500, costPence: 330 + 260, marginPence: 607, marginPercent: 50.7 },
    ...{ wastedUnits: 4, wastedPence: 520, countedUnits: -1, countedPence: -130 },
  })
  expect(await read()).toMatchObject({
    total: { salesPence: 2197, marginPence: 607, marginPercent: 50.7 },
    unknown: { margin: 1 },
  })
  expect(await csvOf(`margins/export?${ALWAYS}&q=${q}`)).toMatchObject([
    { Product: `'=Sauce ${q}`, "Sales (£)": "11.97", "Count difference (£)": "-1.3" },
    { "Sales (£)": "10", "Cost (£)": "", "Margin (£)": "" },
  ])

  await admin.post(`stock/${rice.packId}`, { costPence: 700 })
  await admin.delete(`products/${rice.id}`)
  expect(await lineOf(rice)).toMatchObject({ isPack: false, marginPence: 300 })
})

test("a till's sale keeps the VAT rate that it was recorded at", async () => {
  const [tin, rice] = await Promise.all([
    addPack(unique("Tin "), { stock: 9 }),
    addPack(unique("Rice "), { stock: 9, zeroRated: true }),
  ])
  await sellAtTill({ sku: tin.sku, quantity: 1, totalPence: 600 })
  const { type_id } = (await admin.get(`products/${rice.id}`)).product
  await admin.post(`products/${tin.id}`, { type_id })
  await sellAtTill({ sku: tin.sku, quantity: 1, totalPence: 600 })
  expect((await admin.get(`margins?${ALWAYS}&q=${tin.sku}`)).total.salesPence).toBe(500 + 600)
})

test("a case costs its parts, goods that come back cost nothing, and the rest is a loss", async () => {
  const tin = await addPack(unique("Tin "), {})
  await receive(tin, { quantity: 30, costPence: 50 })
  const kit = await admin.addKit(tin, 6, 12)
  const lineOf = async () => (await admin.get(`margins?${ALWAYS}&q=${kit.name}`)).rows[0]
  const order = await TestOrder.buy([[kit, 3]])
  await order.update({ status: "Shipped" })
  expect(await lineOf()).toMatchObject({ units: 3, salesPence: 3000, costPence: 900 })
  await order.update({ status: "Cancelled", restock: [{ packId: kit.packId, quantity: 2 }] })
  expect(await lineOf()).toMatchObject({ units: 0, salesPence: 0, marginPence: -300 })
  await TestOrder.buy([[kit]])
  expect(await lineOf()).toMatchObject({ units: 1, costPence: 300 + 300 })
})

test("days are London's, in summer too, and a wrong range is refused", async () => {
  const tin = await addPack(unique("Tin "), { stock: 9 })
  await sellAtTill({ sku: tin.sku, quantity: 1 }, "2025-06-30T22:59:59Z")
  await sellAtTill({ sku: tin.sku, quantity: 2 }, "2025-06-30T23:00:00Z")
  const on = async (day: string) =>
    (await admin.get(`margins?from=${day}&to=${day}&q=${tin.sku}`)).total
  expect([await on("2025-06-30"), await on("2025-07-01")]).toMatchObject([
    { units: 1, salesPence: null },
    { units: 2, salesPence: null },
  ])
  const backwards = await admin.try("margins?from=2025-02-01&to=2025-01-01")
  expect([backwards.status, backwards.body.message]).toEqual([
    400,
    expect.stringContaining("last day"),
  ])
})

test("a supplier's list covers the days asked for, and a delivery shortens it", async () => {
  const supplier = unique("Lotus ")
  const [quick, slow] = await Promise.all([
    addPack("Quick", { stock: 10 }, { supplier, costPence: 80, reorderLevel: 4 }),
    addPack("Slow", { stock: 3 }, { supplier: supplier.toUpperCase(), reorderLevel: 5 }),
    addPack("Plenty", { stock: 50 }, { supplier, reorderLevel: 5 }),
  ])
  await TestOrder.buy([[quick, 6]])
  await sellAtTill({ sku: quick.sku, quantity: 1 })
  const filter = `days=7&supplier=${supplier}`
  const list = await admin.get(`reorder?${filter}`)
  expect(list).toMatchObject({ count: 2, costPence: 8 * 80, uncostedLines: 1 })
  expect(list.suppliers).toContainEqual({ name: supplier, lines: 2 })
  expect(await csvOf(`reorder/export?${filter}`)).toMatchObject([
    { SKU: quick.sku, "Left to sell": "3", "Sold a week": "7", Order: "8", "Cost (£)": "6.4" },
    { SKU: slow.sku, Order: "2", "Cost (£)": "" },
  ])
  await receive(quick, { quantity: 8, day: "2090-01-01" })
  expect((await admin.get(`reorder?${filter}`)).rows).toMatchObject([{ variantId: slow.packId }])
  expect((await admin.try("reorder?days=0")).body.message).toContain("from 1 to 365")
})

test("the days on which a pack was sold out are left out of its rate of sale", async () => {
  const supplier = unique("Bamboo ")
  const tofu = await addPack("Tofu", {}, { supplier })
  const { batches } = await receive(tofu, { quantity: 1 })
  // No route takes a delivery in the past. It had none until 20 days ago, and none again from 11.
  const past = [
    [40, 5, "received"],
    [35, -5, "sold"],
    [20, 33, "received"],
    [11, -33, "sold"],
  ]
  for (const [ago, quantity, reason] of past)
    await shop.sql(
      `insert into stock_movement (item_id, batch_id, quantity, reason, created_at)
       select item_id, id, $2, $3, now() - $4 * interval '1 day' from stock_batch where id = $1`,
      [batches[0].id, quantity, reason, ago],
    )
  await shop.sql("update product_variant set created_at = '2020-01-01' where id = $1", [
    tofu.packId,
  ])
  expect((await admin.get(`reorder?supplier=${supplier}`)).rows).toMatchObject([{ soldAWeek: 21 }])
})
