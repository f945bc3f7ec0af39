import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { unique } from "../support/shop"
import { ADDRESS, Shopper, shopperWith } from "../support/shopper"

const CATEGORY = "items.product.categories.id"

// Hidden, so that the menu stays as other tests expect it.
async function addCategory(parent_category_id?: string) {
  const body = { name: unique("Shelf "), is_active: false, parent_category_id }
  return (await admin.post("product-categories", body)).product_category.id
}

/** What the goods come to in the cart, which the header must show too. */
async function goodsOf(shopper: Shopper) {
  const { totalPence, deliveryPence } = (await shopper.cart()).breakdown
  expect((await shopper.get("frame")).cart.goodsPence).toBe(totalPence - deliveryPence)
  return totalPence - deliveryPence
}

test("the header follows a quantity price, a code and an export", async () => {
  const product = await admin.addProduct()
  await admin.post(`products/${product.id}/variants/${product.packId}`, {
    prices: [
      { currency_code: "gbp", amount: 2.4 },
      { currency_code: "gbp", amount: 1.2, min_quantity: 10, max_quantity: 11 },
    ],
  })
  const shopper = new Shopper()
  for (const [quantity, pence] of [
    [9, 2160],
    [12, 2880],
    [10, 1200],
  ]) {
    expect((await shopper.add(product, quantity, "set")).cart.goodsPence).toBe(pence)
    expect(await goodsOf(shopper)).toBe(pence)
  }
  await shopper.choose({ addCode: await admin.addPromotion({ type: "fixed", value: 2 }) })
  expect(await goodsOf(shopper)).toBe(1000)
  await admin.withSetting("areas", [], async () => {
    await shopper.fillIn({ postcode: "JE2 3AB" })
    expect(await goodsOf(shopper)).toBe(800)
  })
})

test("a code for a category covers its subcategories, wherever they are moved", async () => {
  const top = await addCategory()
  const middle = await addCategory(top)
  const categories = [{ id: await addCategory(middle) }]
  const [inside, outside] = await Promise.all([
    admin.addProduct({ price: 10, categories }),
    admin.addProduct({ price: 4 }),
  ])
  const shoppers = []
  for (const operator of ["in", "eq", "ne"]) {
    const target_rules = [{ attribute: CATEGORY, operator, values: [top] }]
    const shopper = await shopperWith([inside], [outside])
    await shopper.choose({
      addCode: await admin.addPromotion({ type: "percentage", value: 50, target_rules }),
    })
    shoppers.push(shopper)
  }
  expect(await Promise.all(shoppers.map(goodsOf))).toEqual([900, 900, 1200])

  const [{ code }] = (await shoppers[0].cart()).codes
  const lines = [{ packId: inside.packId, quantity: 1 }]
  const byStaff = await admin.post("order-quote", { details: ADDRESS, lines, codes: [code] })
  expect(byStaff.goodsPence).toBe(500)

  await admin.post(`product-categories/${middle}`, { parent_category_id: null })
  expect(await Promise.all(shoppers.map(goodsOf))).toEqual([1400, 1400, 700])
})

test("a multi-buy's badge promises what the cart gives", async () => {
  const top = await addCategory()
  const categories = [{ id: await addCategory(top) }]
  const [tin, jar] = await Promise.all(
    [1, 3].map((price) => admin.addProduct({ price, categories })),
  )
  const rules = [{ attribute: CATEGORY, operator: "eq", values: top }]
  // As Medusa's Buy X Get Y form sends it, with the maximum left as it comes.
  const { promotion } = await admin.post("promotions", {
    ...{ code: unique("MULTI"), type: "buyget", status: "active", is_automatic: true },
    application_method: {
      ...{ type: "percentage", value: 100, target_type: "items", allocation: "each" },
      ...{ buy_rules_min_quantity: 2, apply_to_quantity: 1, max_quantity: 1 },
      ...{ buy_rules: rules, target_rules: rules },
    },
  })
  const shopper = new Shopper()
  const badgeAndFree = async () => {
    const free = []
    for (const quantity of [2, 3, 6, 9]) {
      await shopper.add(tin, quantity, "set")
      free.push(quantity - (await goodsOf(shopper)) / 100)
    }
    return [(await shopper.get(`products/${tin.slug}`)).product.multiBuy, ...free]
  }
  const change = (body: object) => admin.post(`promotions/${promotion.id}`, body)

  try {
    expect(await badgeAndFree()).toEqual(["3 for 2, once per order", 0, 1, 1, 1])
    await change({ application_method: { max_quantity: 2 } })
    expect(await badgeAndFree()).toEqual(["3 for 2, up to 2 free", 0, 1, 2, 2])
    await change({ application_method: { max_quantity: 100 } })
    expect(await badgeAndFree()).toEqual(["3 for 2", 0, 1, 2, 3])
    expect(await goodsOf(await shopperWith([jar, 2], [tin]))).toBe(600)
    await change({ status: "inactive" })
    expect(await badgeAndFree()).toEqual([null, 0, 0, 0, 0])
  } finally {
    await admin.delete(`promotions/${promotion.id}`)
  }
})
