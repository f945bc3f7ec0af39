import { expect, test } from "vitest"
import { admin } from "../support/admin"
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

test("a product made without a shipping profile can be bought", async () => {
  const shopper = await shopperWith([await admin.addProduct({ shipping_profile_id: undefined })])
  expect((await shopper.buy()).status).toBe("Processing")
})
