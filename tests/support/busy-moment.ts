import { expect } from "vitest"
import { Admin } from "./admin"
import type { Shop } from "./shop"
import { Shopper } from "./shopper"

/** Ships, cancels, short-picks and places orders all at once, each naming the same goods in its own order. */
export async function expectBusyMomentToEnd(shop: Shop) {
  const admin = new Admin(shop)
  const products = [await admin.addProduct(), await admin.addProduct(), await admin.addProduct()]
  const shoppers = await Promise.all(
    Array.from({ length: 10 }, async (_, number) => {
      const shopper = new Shopper(shop)
      for (const step of [0, 1, 2]) await shopper.add(products[(number + step) % 3], 2)
      return shopper
    }),
  )
  const orders = await Promise.all(shoppers.slice(0, 6).map((shopper) => shopper.buy()))
  const paying = await Promise.all(
    shoppers.slice(6).map(async (shopper) => ({ shopper, pageId: await shopper.openPage() })),
  )
  const actions = [
    (id) => admin.post(`shop-orders/${id}`, { status: "Shipped" }),
    (id) => admin.post(`shop-orders/${id}`, { status: "Cancelled" }),
    (id) =>
      admin.post(`shop-orders/${id}/short-picks`, { packId: products[0].packId, quantity: 1 }),
  ]

  await Promise.all([
    ...orders.map(({ id }, number) => actions[Math.floor(number / 2)](id)),
    ...paying.map(async ({ shopper, pageId }) => {
      await shopper.pay(pageId)
      expect(await shopper.comeBack(pageId)).toMatchObject({ status: "ordered" })
    }),
  ])
  expect(await Promise.all(products.map((product) => admin.stockOf(product)))).toEqual([
    { stocked: 94, reserved: 10 },
    { stocked: 96, reserved: 12 },
    { stocked: 96, reserved: 12 },
  ])
}
