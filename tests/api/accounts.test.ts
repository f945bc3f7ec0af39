import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { TestOrder } from "../support/orders"
import { shop } from "../support/shop"
import { ADDRESS, member, Shopper, shopperWith } from "../support/shopper"
import { stripe } from "../support/stripe"
import { tablesHolding } from "../support/traces"

const balanceOf = async (shopper) => (await shopper.get("account")).points.balance

async function memberWhoBought(price = 12.5) {
  const [shopper, product] = [await member(), await admin.addProduct({ price })]
  await shopper.add(product)
  return { shopper, product, order: await shopper.buy() }
}

test("guest orders join the account once its address is verified, and not before", async () => {
  const guest = await shopperWith([await admin.addProduct()])
  const order = await guest.buy()
  const owner = await Object.assign(new Shopper(), { email: guest.email }).register()
  expect([
    (await owner.get("account/orders")).orders,
    (await owner.order(order.id)).personal,
  ]).toEqual([[], null])

  const token = await owner.mailedToken("/verify-email")
  expect((await (await member()).try("account/verification/finish", { token })).status).toBe(403)
  await owner.verify()
  expect((await owner.get("account/orders")).orders).toMatchObject([
    { id: order.id, totalPence: 739, itemCount: 1 },
  ])
  expect((await owner.try("account/verification/finish", { token })).status).toBe(400)
})

test("Buy again refills the cart and names what is no longer sold", async () => {
  const [shopper, kept, gone] = [await member(), await admin.addProduct(), await admin.addProduct()]
  await shopper.add(kept, 3)
  await shopper.add(gone)
  const order = await shopper.buy()
  await admin.post(`products/${gone.id}`, { status: "draft" })
  expect(await shopper.post(`account/orders/${order.id}/again`)).toMatchObject({
    cart: { quantities: { [kept.packId]: 3 }, count: 3 },
    refusals: [`${gone.name}, 400 g is no longer sold.`],
  })
})

test("an order can be cancelled and refunded until it is dispatched", async () => {
  const { shopper, product, order } = await memberWhoBought()
  await admin.post(`orders/${order.id}/fulfillments`, {
    items: (await admin.order(order.id)).items.map(({ id }) => ({ id, quantity: 1 })),
  })
  await Promise.all([1, 2].map(() => shopper.post(`account/orders/${order.id}/cancel`)))
  expect((await stripe.ledgerOf(shopper.email)).refunds).toEqual([1749])
  expect([await admin.stockOf(product), await balanceOf(shopper)]).toEqual([
    { stocked: 100, reserved: 0 },
    0,
  ])

  await shopper.add(product)
  const second = await shopper.buy()
  await admin.ship(second.id, "TRACK-1")
  expect((await shopper.try(`account/orders/${second.id}/cancel`, {})).body.message).toContain(
    "dispatched",
  )
})

test("points are earned on goods, spent as a discount, and put right by a refund", async () => {
  const { shopper, product } = await memberWhoBought()
  expect(await balanceOf(shopper)).toBe(12)
  await shopper.add(product)
  expect(await shopper.choose({ usePoints: true })).toMatchObject({
    goodsPence: 1250,
    points: { spent: 12, earned: 12 },
  })
  const order = await shopper.buy()
  expect((await stripe.ledgerOf(shopper.email)).charges).toEqual([1749, 1737])
  await admin.tryRefund(order.id)
  const { balance, latest } = (await shopper.get("account")).points
  expect([balance, latest.map(({ reason, points }) => `${reason} ${points}`)]).toEqual([
    12,
    ["returned 12", "reversed -12", "earned 12", "spent -12", "earned 12"],
  ])
})

test("points that paid for all of the goods come back for those that are missing or returned", async () => {
  const { shopper } = await memberWhoBought(90)
  const product = await admin.addProduct({ price: 0.3 })
  const order = await TestOrder.buy([[product, 3]], { shopper, choices: { usePoints: true } })
  expect(await balanceOf(shopper)).toBe(0)
  await order.do("short-picks", { packId: product.packId, quantity: 1 })
  expect(await balanceOf(shopper)).toBe(30)
  await order.update({ status: "Shipped" })
  const returnId = await order.draftReturn(product)
  await admin.post(`returns/${returnId}/request`)
  await order.receiveReturn(returnId, product, 1)
  expect([await balanceOf(shopper), (await order.atStripe()).refunds]).toEqual([60, []])
  await order.expectMedusaToAgree()
  const told = (await admin.mailTo(shopper.email)).filter(({ subject }) =>
    subject.startsWith("Your 30 reward points back"),
  )
  expect(told.map(({ text }) => /could not\s+supply/.test(text))).toEqual([true, false])
  expect((await order.seen()).pointsBack).toBe(60)
})

test("spending points does not cost a shopper free delivery", async () => {
  const { shopper } = await memberWhoBought()
  await shopper.add(await admin.addProduct({ price: 60 }))
  expect((await shopper.choose({ usePoints: true })).breakdown).toMatchObject({
    deliveryPence: 0,
    totalPence: 5988,
  })
})

test("points cannot be spent twice", async () => {
  const { shopper } = await memberWhoBought(40)
  await shopper.add(await admin.addProduct({ price: 0.9 }))
  await shopper.choose({ usePoints: true })
  const first = await shopper.openPage()
  // Two payable pages can arise only if Stripe cannot be reached to expire the first.
  await shop.sql("update checkout set cart_id = 'elsewhere' where page_id = $1", [first])
  const second = await shopper.openPage()
  await Promise.all([first, second].map((page) => shopper.pay(page)))
  const outcomes = await Promise.all([first, second].map((page) => shopper.comeBack(page)))
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["ordered", "refused"])
  expect(await balanceOf(shopper)).toBe(0)
})

test("the default address and the account's e-mail fill the checkout", async () => {
  const shopper = await member()
  for (const city of ["Leeds", "York"])
    await shopper.post("account/addresses", { ...ADDRESS, city })
  expect(
    (await shopper.try("account/addresses", { ...ADDRESS, postcode: "1" })).body.fields,
  ).toEqual({ postcode: "Please enter a valid UK postcode" })
  await shopper.post(`account/addresses/${(await shopper.get("account")).addresses[1].id}/default`)
  await shopper.add(await admin.addProduct())
  expect((await shopper.cart()).details).toMatchObject({ city: "York", email: shopper.email })
  expect((await shopper.fillIn({ email: "other@example.com" })).details.email).toBe(shopper.email)
})

test("my data can be downloaded, and deleting the account leaves only the invoice", async () => {
  const { shopper, product } = await memberWhoBought()
  await shopper.post("account/favourites", { productId: product.id, wanted: true })
  await shopper.post("account/addresses", { ...ADDRESS, phone: "07700 900321" })
  await shopper.subscribe()
  await shopper.add(product)
  const order = await shopper.buy({ phone: "07700 900321" })
  await admin.ship(order.id, "TRACK-2")
  expect(await shopper.get("account/data")).toMatchObject({
    profile: { email: shopper.email },
    orders: [{}, { documents: [{ kind: "invoice" }] }],
    favorites: [{ product: product.name }],
    addresses: [{}],
    newsletter: [{}],
  })

  expect((await shopper.try("account/delete", { currentPassword: "wrong" })).status).toBe(400)
  await shopper.post("account/delete", { currentPassword: shopper.password })
  expect([await shopper.account(), (await new Shopper().try("logins", shopper)).status]).toEqual([
    null,
    400,
  ])
  expect(await tablesHolding(shop, shopper.email, "07700 900321")).toEqual([])
  expect(
    await shop.sql(
      "select content -> 'buyer' ->> 'name' as name from issued_document where order_id = $1",
      [order.id],
    ),
  ).toEqual([{ name: "Test Shopper" }])
  expect((await (await (await shopper.register()).verify()).get("account/orders")).orders).toEqual(
    [],
  )
})
