import { readFileSync } from "node:fs"
import path from "node:path"
import { afterAll, beforeAll, expect, test } from "vitest"
import { admin } from "../support/admin"
import { removeImported, upload } from "../support/catalogue-file"
import { call, shop, succeeding, unique } from "../support/shop"
import { member, shopperWith } from "../support/shopper"

const M = unique("x")

function plugin(query?: object) {
  const port = readFileSync(path.join(shop.dataDir, "plugin-port"), "utf8")
  return succeeding(call(`http://127.0.0.1:${port}`, {}, query))
}

const heard = (event: string) => expect.poll(() => plugin()).toContain(event)

async function imported(...lines: string[]) {
  await upload("import", lines.join("\n"))
  await expect.poll(async () => (await admin.get("catalogue/import")).job.summary).toBeTruthy()
}

// Its first call subscribes it.
beforeAll(() => plugin())
afterAll(() => removeImported(M))

test("a plugin hears of an imported product, and of a change to it", async () => {
  await imported("Name,SKU,Price", `Tea ${M},${M}-1,2.00`)
  const [{ id, variants }] = (await admin.get(`products?q=${M}`)).products
  await heard(`product.created ${id}`)
  await heard(`product-variant.created ${variants[0].id}`)
  expect(await plugin()).not.toContain(`product.updated ${id}`)

  await imported("SKU,Name", `${M}-1,Green tea ${M}`)
  await heard(`product.updated ${id}`)
  await imported("SKU,Price", `${M}-1,2.50`)
  await heard(`product-variant.updated ${variants[0].id}`)
})

test.each(["Processing", "Delivered"])(
  "it hears of a cart, and of a %s order that is cancelled",
  async (status) => {
    const shopper = await shopperWith([await admin.addProduct()])
    await heard(`cart.created ${shopper.cartId}`)
    const { id } = await shopper.buy()
    await admin.post(`shop-orders/${id}`, { status })
    await admin.post(`shop-orders/${id}`, { status: "Cancelled" })
    await heard(`order.canceled ${id}`)
  },
)

test("Query follows our product and order columns to Medusa's records", async () => {
  const [product, buyer] = [await admin.addProduct(), await member()]
  await buyer.add(product)
  const { id } = await buyer.buy()
  await buyer.post("account/favourites", { productId: product.id, wanted: true })
  await buyer.post(`products/${product.id}/reviews`, { stars: 4, text: "Good" })
  const follow = async (entity: string, relation: string, filters: object) =>
    (await plugin({ entity, fields: [`${relation}.id`], filters })).data?.map(
      (row) => row[relation].id,
    )

  for (const entity of ["favourite", "product_review", "units_sold", "units_in_order"])
    expect(await follow(entity, "product", { product_id: product.id }), entity).toEqual([
      product.id,
    ])
  for (const entity of [
    "checkout",
    "issued_document",

    "order_record",
    "product_review",
    "units_in_order",
  ])
    expect(await follow(entity, "order", { order_id: id }), entity).toEqual([id])
})
