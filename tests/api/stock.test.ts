import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { shopperWith } from "../support/shopper"

async function rowOf({ name }, filter = "") {
  return (await admin.get(`stock?q=${encodeURIComponent(name.toUpperCase())}${filter}`)).rows[0]
}

test("an update never wipes out a sale made meanwhile", async () => {
  const product = await admin.addProduct({ stock: 12 })
  const update = (from: number, to: number) =>
    admin.try(`stock/${product.packId}`, { stock: { from, to } })
  await (await shopperWith([product, 2])).buy()

  expect(await update(12, 20)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining("from 12 to 10") },
  })
  const twice = await Promise.all([update(10, 18), update(10, 18)])
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 409])
  expect(await admin.stockOf(product)).toEqual({ stocked: 20, reserved: 2 })
  expect(await rowOf(product)).toMatchObject({ stock: 18, reserved: 2 })
})

test("stock is low below 10, or at its own reorder level", async () => {
  const product = await admin.addProduct({ stock: 10 })
  const isLowAfter = async (change: object) => {
    await admin.post(`stock/${product.packId}`, change)
    return Boolean(await rowOf(product, "&onlyLow=true"))
  }
  expect(await isLowAfter({ reorderLevel: 10 })).toBe(true)
  expect(await isLowAfter({ reorderLevel: null })).toBe(false)
  expect(await isLowAfter({ stock: { from: 10, to: 9 } })).toBe(true)
  expect(await isLowAfter({ reorderLevel: 3 })).toBe(false)
})

test("a stock that is not a whole number within the limits is refused", async () => {
  const { packId } = await admin.addProduct({ stock: 0 })
  for (const to of [-1, 1.5, "ten", null, 1_000_001])
    expect(await admin.try(`stock/${packId}`, { stock: { from: 0, to } })).toMatchObject({
      status: 400,
      body: { message: "Stock must be a whole number from 0 to 1,000,000" },
    })
})
