import { expect, onTestFinished, test } from "vitest"
import { admin } from "../support/admin"
import { removeImported, upload } from "../support/catalogue-file"
import { newOrder } from "../support/orders"
import { shop, unique } from "../support/shop"
import { Shopper, shopperWith } from "../support/shopper"

const addPork = () => admin.addProduct({ price: 9, metadata: { sold_by: "weight" } })
const setCeiling = (ceilingPercent: number) =>
  admin.post("shop-settings/weighed", { value: { ceilingPercent } })
const soldLines = async (orderId: string) =>
  (await shop.sql("select sale from order_record where order_id = $1", [orderId]))[0].sale.lines

test("weighed goods take the ceiling that was shown, whatever the setting becomes", async () => {
  const pork = await addPork()
  const [paying, looking] = [await shopperWith([pork, 2]), await shopperWith([pork, 2])]
  const { quoteId, lines } = await looking.fillIn()
  const weighed = { perKgPence: 900, stepGrams: 400 }
  expect(lines).toMatchObject([{ pricePence: 396, totalPence: 792, weighed }])
  const page = await paying.openPage()

  onTestFinished(() => setCeiling(10))
  await setCeiling(20)
  expect((await looking.try("payments", { quoteId })).status).toBe(409)
  expect((await looking.cart()).notices[0].message).toContain("from £3.96 to £4.32")
  await paying.pay(page)
  const { orderId } = await paying.comeBack(page)
  expect(await soldLines(orderId)).toMatchObject([{ paidPence: 792, weighed }])
  expect((await admin.get(`orders/${orderId}`)).order.items).toMatchObject([
    { unit_price: 3.96, subtitle: "about 400 g, £9.00/kg" },
  ])
})

test("Medusa's screens cannot take away the weight, and a till sells by it", async () => {
  const [pork, sku] = [await addPork(), unique("PORK-")]
  const variant = `products/${pork.id}/variants/${pork.packId}`
  expect((await admin.try(variant, { title: "Large" })).body.message).toContain("typical weight")
  expect((await admin.try(`products/${pork.id}`, { metadata: { sold_by: "kg" } })).status).toBe(400)
  await admin.post(variant, { title: "approx 500 g", sku })

  const lines = [{ sku, quantity: 1, grams: 940, totalPence: 846 }]
  await admin.post("till/sales", { sales: [{ id: unique("r"), lines }] })
  expect(await admin.get(`stock/${pork.packId}`)).toMatchObject({ stock: 98, stepGrams: 500 })

  const preview = async (...rows: string[]) => (await upload("preview", rows.join("\n"))).body
  expect(await preview("SKU,Sold by", `${sku},each`)).toMatchObject({
    warnings: [{ message: "Its price of £9.00 is now for a pack, and not per kg. Check it." }],
  })
  const rows = ["zq-a,Zq Belly,500 g,9,weight", "zq-b,Zq Ribs,,9,weight"]
  const mixed = ["zq-c,Zq Bass,1 kg,9,weight", "zq-c,Zq Bass,2 kg,9,each"]
  expect(await preview("Handle,Name,Size,Price,Sold by", ...rows, ...mixed)).toMatchObject({
    products: [{ soldBy: "weight", variants: [{ price: 9 }] }],
    errors: [
      { row: 3, column: "Size", message: expect.stringContaining("typical weight") },
      ...[4, 5].map((row) => ({ row, message: expect.stringContaining("two products") })),
    ],
  })
})

test("an import's cost is per kg, and the export reads back unchanged", async () => {
  const sku = unique("zq")
  onTestFinished(() => removeImported(sku))
  await upload(
    "import?name=meat.csv",
    `SKU,Name,Size,Sold by,Price,Cost,Stock\n${sku},${sku},100 g,weight,9,5.55,8`,
  )
  const job = async () => (await admin.get("catalogue/import")).job
  await expect.poll(job, { interval: 20 }).toMatchObject({ summary: { created: 1 } })
  expect((await admin.get(`stock?q=${sku}`)).rows).toMatchObject([{ costPence: 56, stock: 8 }])

  const [heading, ...rows] = (await admin.get("catalogue/export")).split("\r\n")
  const row = rows.find((text) => text.includes(sku))
  expect(row).toMatch(/weight"?,"?5\.6\b/)
  expect((await upload("preview", `${heading}\n${row}`)).body).toMatchObject({ unchanged: 1 })
})

test("substitutes are as last allowed, and never for a shopper with allergens", async () => {
  const [tea, rice] = await Promise.all([admin.addProduct(), admin.addProduct()])
  const allowed = (lines) => lines.map(({ substitutable }) => substitutable)
  const shopper = await shopperWith([tea], [rice])
  expect(allowed((await shopper.cart()).lines)).toEqual([false, false])
  await shopper.choose({ substitutes: "all" })
  const first = await shopper.openPage()
  await shopper.choose({ substitutes: [rice.packId] })
  await shopper.pay(first)
  expect((await shopper.comeBack(first)).orderId).toBeUndefined()
  await shopper.register()
  expect(allowed(await soldLines((await shopper.buy()).id))).toEqual([false, true])

  await shopper.add(rice)
  expect(allowed((await shopper.cart()).lines)).toEqual([false])
  await shopper.choose({ substitutes: "all" })
  const second = await shopper.openPage()
  shopper.allergens = "fish"
  expect((await shopper.cart()).substitutes).toBe("withheld")
  expect(await shopper.openPage()).not.toBe(second)
  expect(allowed(await soldLines((await shopper.buy()).id))).toEqual([false])

  const call = await newOrder([[tea]], { payment: "cash", allowSubstitutes: true }, new Shopper())
  expect(allowed(await soldLines((await admin.post("shop-orders", call)).id))).toEqual([true])
})
