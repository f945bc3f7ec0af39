import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { shop } from "../support/shop"
import { shopperWith } from "../support/shopper"
import { stripe } from "../support/stripe"

async function allPayAtOnce(product, count: number) {
  const shoppers = await Promise.all(Array.from({ length: count }, () => shopperWith([product])))
  const pages = await Promise.all(shoppers.map((shopper) => shopper.openPage()))
  await Promise.all(shoppers.map((shopper, index) => shopper.pay(pages[index])))
  const outcomes = await Promise.all(
    shoppers.map((shopper, index) => shopper.comeBack(pages[index])),
  )
  return shoppers.map((shopper, index) => ({ shopper, ...outcomes[index] }))
}

test("of two shoppers who pay for the last unit, one keeps their money and is told", async () => {
  const product = await admin.addProduct({ stock: 1 })
  const outcomes = await allPayAtOnce(product, 2)
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["ordered", "refused"])
  const { shopper, reason } = outcomes.find(({ status }) => status === "refused")!
  expect(reason).toBe(`${product.name}, 400 g sold out while you were paying.`)
  expect(await stripe.ledgerOf(shopper.email)).toMatchObject({
    charges: [],
    intents: [{ status: "canceled" }],
  })
  expect(await admin.mailTo(shopper.email)).toMatchObject([
    { text: expect.stringContaining("sold out") },
  ])
})

test("20 shoppers racing for 5 units get 5 orders", async () => {
  const product = await admin.addProduct({ stock: 5 })
  const outcomes = await allPayAtOnce(product, 20)
  expect(outcomes.filter(({ status }) => status === "ordered")).toHaveLength(5)
  expect(outcomes.filter(({ status }) => status === "refused")).toHaveLength(15)
  expect(await admin.stockOf(product)).toEqual({ stocked: 5, reserved: 5 })
})

test("the last unit, counted away while its order waits for the stock, is not sold", async () => {
  const product = await admin.addProduct({ stock: 1 })
  const shopper = await shopperWith([product])
  const pageId = await shopper.openPage()
  const count = await shop.hold(
    `update inventory_level set stocked_quantity = 0, raw_stocked_quantity = '{"value": "0", "precision": 20}'
     where inventory_item_id = $1`,
    [product.itemId],
  )
  try {
    await shopper.pay(pageId)
    const waiting = "select from pg_stat_activity where $1 = any(pg_blocking_pids(pid))"
    await expect.poll(() => shop.sql(waiting, [count.processID])).toHaveLength(1)
    await count.query("commit")
  } finally {
    await count.end()
  }
  expect(await shopper.comeBack(pageId)).toEqual({
    status: "refused",
    reason: `${product.name}, 400 g sold out while you were paying.`,
  })
})

test("an order reserves where the shop sells from, and not in a store that it does not", async () => {
  const product = await admin.addProduct({ stock: 0 })
  const { salesChannelId, stockLocationId } = await admin.shopIds()
  const levels = `inventory-items/${product.itemId}/location-levels`
  const places: string[] = []
  for (const name of ["Back store", "Warehouse"]) {
    const { id } = (await admin.post("stock-locations", { name })).stock_location
    await admin.post(levels, { location_id: id, stocked_quantity: 1 })
    places.push(id)
  }
  await admin.post(`stock-locations/${places[1]}/sales-channels`, { add: [salesChannelId] })
  await admin.delete(`${levels}/${stockLocationId}`)
  const order = await (await shopperWith([product])).buy()
  const { reservations } = await admin.get(`reservations?inventory_item_id=${product.itemId}`)
  await admin.post(`orders/${order.id}/cancel`)
  for (const id of places) await admin.delete(`stock-locations/${id}`)
  expect(reservations).toMatchObject([{ location_id: places[1] }])
})

test("2 and 2 more from a stock of 3 is one line of 3, with the reason", async () => {
  const product = await admin.addProduct({ stock: 3 })
  const shopper = await shopperWith([product, 2])
  const { cart, refusals } = await shopper.add(product, 2)
  expect([cart.count, refusals]).toEqual([
    3,
    [`We have only 3 of ${product.name}, so your cart has 3.`],
  ])
  await shopper.buy()
  expect(await admin.stockOf(product)).toEqual({ stocked: 3, reserved: 3 })
})

test("adds from many tabs at once are all counted", async () => {
  const product = await admin.addProduct()
  const shopper = await shopperWith([product])
  await Promise.all(Array.from({ length: 15 }, () => shopper.add(product)))
  expect((await shopper.cart()).lines).toMatchObject([{ quantity: 16 }])
})

test.each([
  [
    "unpublished",
    (product) => admin.post(`products/${product.id}`, { status: "draft" }),
    "is no longer sold",
    739,
  ],
  ["deleted", (product) => admin.delete(`products/${product.id}`), "is no longer sold", 739],
  ["sold out", (product) => admin.setStock(product, 0), "has sold out", 739],
  ["re-priced", (product) => admin.setPrice(product, 3), "has changed from £2.40 to £3.00", 1039],
])(
  "a product that is %s is named before paying, and the cart still works",
  async (_what, change, words, total) => {
    const [changed, other] = [await admin.addProduct(), await admin.addProduct()]
    const shopper = await shopperWith([changed], [other])
    const { quoteId } = await shopper.fillIn()
    await change(changed)

    expect(await shopper.try("payments", { quoteId })).toMatchObject({ status: 409 })
    expect((await shopper.cart()).notices).toMatchObject([
      { message: expect.stringContaining(`${changed.name} ${words}`) },
    ])
    expect((await shopper.buy()).breakdown.totalPence).toBe(total)
    expect((await stripe.ledgerOf(shopper.email)).charges).toEqual([total])
  },
)

test("a product deleted while the shopper is paying costs them nothing", async () => {
  const product = await admin.addProduct()
  const shopper = await shopperWith([product])
  const pageId = await shopper.openPage()
  await admin.delete(`products/${product.id}`)
  await shopper.pay(pageId)
  expect(await shopper.comeBack(pageId)).toMatchObject({
    status: "refused",
    reason: expect.stringContaining(product.name),
  })
  expect((await stripe.ledgerOf(shopper.email)).charges).toEqual([])
})

test("a product made without a shipping profile can be bought, and gets the one that Medusa's page packs it by", async () => {
  const product = await admin.addProduct({ shipping_profile_id: undefined })
  expect((await (await shopperWith([product])).buy()).status).toBe("Processing")
  expect(await admin.get(`products/${product.id}?fields=shipping_profile.id`)).toMatchObject({
    product: { shipping_profile: { id: (await admin.shopIds()).shippingProfileId } },
  })
})
