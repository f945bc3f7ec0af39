import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { newBarcodes } from "../support/barcodes"
import { upload } from "../support/catalogue-file"
import { call, shop, unique } from "../support/shop"
import { tablesHolding } from "../support/traces"

async function tin(stock: number) {
  const [pack, { unit, outer }] = [await admin.addProduct({ stock }), newBarcodes()]
  await admin.post(`pack-barcodes/${pack.packId}`, { code: unit })
  const shelf = async () => (await admin.stockOf(pack)).stocked
  const history = async () => (await admin.get(`stock/${pack.packId}/movements`)).rows
  return { ...pack, unit, outer, shelf, history }
}

const send = async (route: string, ...lines: string[]) =>
  (await upload(route, lines.join("\r\n"), "till")).body

test("a till with an API key sends sales and refunds, and a repeat changes nothing", async () => {
  const [pack, title, sku] = [await tin(50), unique("Front till "), unique("KIT-")]
  const kit = await admin.addKit(pack, 4, 9)
  await admin.post(`products/${kit.id}/variants/${kit.packId}`, { sku })
  await admin.post(`pack-barcodes/${pack.packId}`, { code: pack.outer, units: 12 })
  const { id, token } = await admin.post("till-keys", { title })
  const headers = { authorization: `Basic ${btoa(`${token}:`)}` }
  const others = [
    await call(`${shop.url}/admin/customers`, headers),
    await call(`${shop.url}/admin/api-keys`, headers, { title, type: "secret" }),
  ]
  expect(others.map(({ status }) => status)).toEqual([403, 403])
  expect(await tablesHolding(shop, token)).toEqual([])
  const post = (...sales: object[]) => call(`${shop.url}/admin/till/sales`, headers, { sales })

  const lines = [
    { barcode: `0${pack.unit}`, quantity: 2, totalPence: 480 },
    { barcode: pack.outer, quantity: 1, totalPence: 2400 },
    { sku, quantity: 1 },
    { barcode: "404", quantity: 3 },
  ]
  const sale = { id: "1041", at: new Date().toISOString(), lines }
  const replies = await Promise.all([post(sale), post(sale, sale), post(sale)])
  expect(replies.map(({ body }) => body.sold).sort()).toEqual([0, 0, 15])
  expect(replies[0].body.unknown).toEqual([{ code: "404", name: "", quantity: 3 }])
  expect(await pack.shelf()).toBe(32)

  const refund = { ...sale, lines: [{ barcode: pack.unit, quantity: -1, totalPence: 240 }] }
  expect((await post(refund, sale)).body).toMatchObject({ returned: 1 })
  expect((await pack.history())[0]).toMatchObject({
    ...{ reason: "returned", quantity: 1, balance: 33 },
    ...{ by: title, note: "Till, receipt 1041" },
  })
  const asFile = ["Receipt,Date,EAN,Qty", `01041,${sale.at},${pack.unit},14`]
  expect(await send("files", ...asFile)).toMatchObject({ sold: 0, alreadyRecorded: 14 })

  expect(await post({ id: "2", lines: [lines[0], { sku, quantity: 0.5 }] })).toMatchObject({
    status: 400,
    body: { fields: { "sales.0.lines.1.quantity": expect.stringContaining("whole number") } },
  })
  expect((await post({ id: "3", lines: Array(1001).fill(lines[0]) })).body.message).toContain(
    "1,000",
  )
  await admin.post(`api-keys/${id}/revoke`)
  expect((await post({ ...sale, id: "4" })).status).toBe(401)
  expect(await pack.shelf()).toBe(33)
})

test("files can overlap, and a barcode that was unknown is made good by sending again", async () => {
  const [pack, other] = [await tin(10), await tin(10)]
  const { unit: unknown } = newBarcodes()
  const rows = [`1;${pack.unit};2`, `2;${pack.unit};1`, `2;${unknown};4`, `3;${pack.unit};x`]
  const file = (from: number, to: number) => ["Receipt;Barcode;Qty", ...rows.slice(from, to)]
  expect(await send("preview", ...file(0, 4))).toMatchObject({
    packs: [{ name: pack.name, sold: 3, onShelf: 7 }],
    unknown: [{ code: unknown, quantity: 4 }],
    errors: [{ row: 5, column: "Qty" }],
  })
  expect(await pack.shelf()).toBe(10)
  await send("files", ...file(0, 1))
  expect(await send("files", ...file(0, 4))).toMatchObject({ sold: 1, alreadyRecorded: 2 })
  await admin.post(`pack-barcodes/${other.packId}`, { code: unknown })
  expect(await send("files", ...file(1, 3))).toMatchObject({ sold: 4, unknown: [] })
  expect([await pack.shelf(), await other.shelf()]).toEqual([7, 6])
  expect((await send("files", "Name,Price")).message).toContain("No row of headings")
})

test("a sale from before a count is not taken off twice, and a day sent in two forms is warned of", async () => {
  const pack = await tin(10)
  const totals = ["Barcode,Sold", `${pack.unit},3`]
  expect(await send("files", ...totals)).toMatchObject({ needsDay: true, sold: 0 })
  expect(await send("files?day=2025-07-01", ...totals)).toMatchObject({
    sold: 3,
    packs: [{ onShelf: 10 }],
  })
  expect(await send("files?day=2025-07-01", ...totals)).toMatchObject({ alreadyRecorded: 3 })
  expect(await pack.history()).toMatchObject([
    { reason: "counted", quantity: 3, balance: 10 },
    { reason: "sold", quantity: -3 },
    { reason: "opening" },
  ])
  const again = await send("preview?day=2025-07-01", "Barcode,Sold", `${pack.unit},4`)
  expect(JSON.stringify(again.warnings)).not.toContain("other columns")
  const { warnings } = await send("preview", "Receipt,Date,EAN,Qty", `7,1/7/25,${pack.unit},3`)
  expect(warnings[0].message).toContain("1 July 2025 were sent before with other columns")
})

test("a till's sales under a new name are doubted, and a second till's are not", async () => {
  const pack = await tin(10)
  const totals = (till: string, sold: number) => [
    "Till,Date,EAN,Qty",
    `${till},2/7/25,${pack.unit},${sold}`,
  ]
  const receipt = (till: string, id: number) => [
    "Till,Receipt,Date,EAN,Qty",
    `${till},${id},3/7/25,${pack.unit},1`,
  ]
  await send("files", ...totals("Front", 3))
  await send("files", ...receipt("Front", 7))
  for (const file of [totals("Main", 3), receipt("Main", 7)])
    expect((await send("preview", ...file)).doubts).toEqual([
      expect.stringContaining("another till's name"),
    ])
  for (const file of [totals("Back", 2), receipt("Back", 8), totals("Front", 4)])
    expect((await send("preview", ...file)).doubts).toEqual([])
})

test("small weights add up to a step, and each is known when it is sent again", async () => {
  const [pack, sku] = [
    await admin.addProduct({ stock: 10, metadata: { sold_by: "weight" } }),
    unique("GINGER-"),
  ]
  await admin.post(`products/${pack.id}/variants/${pack.packId}`, { sku, title: "500 g" })
  for (const id of ["1", "2", "1", "3", "4", "5", "5"])
    await admin.post("till/sales", {
      sales: [{ id, lines: [{ sku, quantity: 1, grams: 120, totalPence: 60 }] }],
    })
  expect((await admin.stockOf(pack)).stocked).toBe(9)
  const { total } = await admin.get(`margins?from=2000-01-01&to=2999-12-31&q=${sku}`)
  expect(total).toMatchObject({ units: 1, takingsPence: 300 })
})
