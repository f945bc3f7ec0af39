import { parse } from "csv-parse/sync"
import { afterAll, expect, test } from "vitest"
import { admin } from "../support/admin"
import { removeImported, upload } from "../support/catalogue-file"
import { unique } from "../support/shop"
import { Shopper, shopperWith } from "../support/shopper"

const M = unique("zq")

afterAll(() => removeImported(M))

async function shown({ id }) {
  return (await new Shopper().try(`products/${id}`)).body.product?.temperature
}

test("a temperature that is not set follows the category, and is never exported", async () => {
  const aisle = await admin.post("shop-categories", { name: `Frozen ${M}` })
  const shelf = await admin.post("shop-categories", { name: `Shelf ${M}`, parentId: aisle.id })
  const categories = [{ id: shelf.id }]
  const unset = await admin.addProduct({ title: `Durian ${M}`, categories })
  const metadata = { temperature: "ambient" }
  const set = await admin.addProduct({ title: `Ice tray ${M}`, categories, metadata })
  await expect.poll(() => Promise.all([shown(unset), shown(set)])).toEqual(["frozen", "ambient"])

  const { form } = await admin.get(`shop-products/${unset.id}`)
  await admin.post(`shop-products/${unset.id}`, { ...form, description: "Pungent", base: form })
  const rows: Record<string, string>[] = parse(await admin.get("catalogue/export"), {
    bom: true,
    columns: true,
  })
  const exported = ({ name }) => rows.find((row) => row.Name === name)?.Temperature
  expect([exported(unset), exported(set)]).toEqual(["", "ambient"])

  await admin.post(`shop-categories/${aisle.id}`, { name: `Fresh meat, ${M}` })
  await expect.poll(() => shown(unset)).toBe("chilled")
})

test("an import with no temperatures says how many it takes as cold", async () => {
  const { body } = await upload(
    "preview",
    `Handle,Title,Type,Variant Price,Variant Taxable
a-${M},Squid ${M},Frozen,5,false
b-${M},Chilled Duck ${M},,5,false
c-${M},Chilli Oil ${M},Chilli,5,false`,
  )
  expect(body.products.map(({ temperature }) => temperature)).toEqual([
    "frozen",
    "chilled",
    "ambient",
  ])
  expect(JSON.stringify(body.warnings)).toContain("1 as chilled and 1 as frozen")
})

test("the pick list and packing slip mark cold lines", async () => {
  const peas = await admin.addProduct({ metadata: { label: { storage: "Keep frozen" } } })
  const order = await (await shopperWith([peas])).buy()
  for (const [sheet, advice] of [
    ["pick-list", "Pick the frozen lines last"],
    ["packing-slip", "frozen goods in the freezer"],
  ]) {
    const html = await admin.get(`shop-orders/${order.id}/documents/${sheet}`)
    for (const text of [">Frozen<", advice]) expect(JSON.stringify(html)).toContain(text)
  }
})
