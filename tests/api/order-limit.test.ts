import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { newOrder } from "../support/orders"
import { Shopper } from "../support/shopper"
import { stripe } from "../support/stripe"

test("a product's limit holds however it is added, until the order is placed, and for staff", async () => {
  const [pills, tea] = await Promise.all([
    admin.addProduct({ metadata: { order_limit: 3 } }),
    admin.addProduct(),
  ])
  const setLimit = (order_limit: number) =>
    admin.post(`products/${pills.id}`, { metadata: { order_limit } })
  const cutTo = (most: number) =>
    `${pills.name} is limited to ${most} per order, so your cart has ${most}.`
  const shopper = await new Shopper().register()
  const changes = [pills, tea].map(({ packId }) => ({ action: "topUp", packId, quantity: 5 }))
  expect(await shopper.post("cart/lines", { changes })).toMatchObject({
    cart: { quantities: { [pills.packId]: 3, [tea.packId]: 5 } },
    refusals: [cutTo(3)],
  })

  const page = await shopper.openPage()
  await setLimit(2)
  await shopper.pay(page)
  expect(await shopper.comeBack(page)).toMatchObject({
    status: "refused",
    reason: expect.stringContaining("limited to 2 per order"),
  })
  expect((await stripe.ledgerOf(shopper.email)).charges).toEqual([])
  expect(await shopper.cart()).toMatchObject({
    lines: [{ quantity: 2, maxQuantity: 2 }, { quantity: 5 }],
    notices: [{ message: cutTo(2) }],
  })

  const order = await shopper.buy()
  await shopper.add(pills)
  expect((await shopper.post(`account/orders/${order.id}/again`)).refusals).toEqual([cutTo(2)])

  const byStaff = await newOrder([[pills, 3]], { payment: "cash" }, shopper)
  expect((await admin.try("shop-orders", byStaff)).body.message).toBe(
    `${pills.name} is limited to 2 per order.`,
  )
})
