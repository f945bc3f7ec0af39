import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { shopperWith } from "../support/shopper"
import { stripe } from "../support/stripe"

const charges = (cart) =>
  cart.deliveryChoices
    .filter(({ kind }) => kind === "courier")
    .map(({ chargePence }) => chargePence)

test.each([
  [49.99, [499, 799, null], 5498],
  [50, [499, 799, 0], 5000],
  [59.99, [499, 799, 0], 5999],
  [60, [0, 799, 0], 6000],
])("goods at £%s are offered Standard, Express and Free at %j", async (price, offered, total) => {
  const shopper = await shopperWith([await admin.addProduct({ price })])
  expect(charges(await shopper.chooseDelivery("Free Delivery"))).toEqual(offered)
  await shopper.openPage()
  expect((await stripe.ledgerOf(shopper.email)).sessions).toMatchObject([{ amount_total: total }])
})

test("a 10% code takes £62 to £55.80, and Standard is no longer free", async () => {
  const shopper = await shopperWith([await admin.addProduct({ price: 62 })])
  expect((await shopper.cart()).breakdown.deliveryPence).toBe(0)
  const cart = await shopper.choose({
    addCode: await admin.addPromotion({ type: "percentage", value: 10 }),
  })
  expect([cart.goodsPence, charges(cart)]).toEqual([5580, [499, 799, 0]])
  await shopper.buy()
  expect((await stripe.ledgerOf(shopper.email)).charges).toEqual([6079])
})

test("a delivery that has to change is explained, never charged unseen, and changed back", async () => {
  const [rice, tin] = await Promise.all([48, 2.03].map((price) => admin.addProduct({ price })))
  const shopper = await shopperWith([rice], [tin])
  await shopper.chooseDelivery("Free Delivery")
  const { quoteId } = await shopper.fillIn()
  await shopper.add(tin, 1, "take")
  expect((await shopper.try("payments", { quoteId })).status).toBe(409)
  expect((await shopper.cart()).deliveryChange.message).toBe(
    "Free Delivery needs £50 of goods and you are £2.00 short, so we have switched to Standard Delivery. Delivery was free and is now £4.99.",
  )
  await shopper.add(tin)
  expect(await shopper.cart()).toMatchObject({
    breakdown: { totalPence: 5003 },
    deliveryChange: { kind: "restored", message: expect.stringContaining("£4.99 and is now free") },
  })
  expect((await shopper.chooseDelivery("Express Delivery")).deliveryChange).toBeNull()
})

test("a single-use code ignores case and spaces, applies once and counts as used", async () => {
  const code = await admin.addPromotion(
    { type: "percentage", value: 100, target_type: "shipping_methods" },
    { limit: 1 },
  )
  const product = await admin.addProduct()
  const [first, second] = [await shopperWith([product]), await shopperWith([product])]
  for (const shopper of [first, first, second])
    await shopper.choose({ addCode: ` ${code.toLowerCase()} ` })
  expect((await first.chooseDelivery("Express Delivery")).codes).toEqual([
    { code, effect: "freeDelivery" },
  ])

  const latePage = await second.openPage()
  expect((await first.buy()).breakdown.totalPence).toBe(240)
  await second.pay(latePage)
  expect(await second.comeBack(latePage)).toMatchObject({
    status: "refused",
    reason: expect.stringContaining("promo code"),
  })
  expect((await second.cart()).breakdown.deliveryPence).toBe(499)
  const third = await shopperWith([product])
  expect(await third.try("cart", { addCode: code })).toMatchObject({
    status: 400,
    body: { message: "Invalid promo code" },
  })
})

test("a free-delivery item waives Express too", async () => {
  const shopper = await shopperWith([
    await admin.addProduct({ metadata: { promotion: "freeDelivery" } }),
  ])
  expect(charges(await shopper.cart())).toEqual([0, 0, null])
})

test("districts can be surcharged or excluded, PA2 is not PA20, and no code waives a surcharge", async () => {
  const areas = [
    { name: "the islands", districts: "PA20-49", excluded: false, surchargePence: 600 },
    { name: "the Channel Islands", districts: "JE, GY", excluded: true, surchargePence: 0 },
  ]
  const shopper = await shopperWith([await admin.addProduct()])
  await admin.withSetting("areas", areas, async () => {
    expect(charges(await shopper.fillIn({ postcode: "pa2 0aa" }))).toEqual([499, 799, null])
    expect(charges(await shopper.fillIn({ postcode: " pa200aa" }))).toEqual([1099, 1399, null])
    expect((await shopper.tryCheckout({ postcode: "JE2 3AB" })).body.fields).toEqual({
      postcode: "Sorry, we do not deliver to the Channel Islands.",
    })
    await shopper.choose({ addCode: " freeship " })
    expect((await shopper.fillIn({ postcode: "pa200aa" })).codes[0].effect).toBe("freeDelivery")
    const order = await shopper.buy({ postcode: "pa200aa" })
    expect(order.personal.address).toContain("PA20 0AA")
    expect((await stripe.ledgerOf(shopper.email)).charges).toEqual([840])
  })
})

test("age-restricted goods need an adult's date of birth, and flag the order", async () => {
  const shopper = await shopperWith([
    await admin.addProduct({ metadata: { age_restricted: true } }),
  ])
  const year = new Date().getFullYear()
  for (const [dateOfBirth, words] of [
    ["", "Please enter your date of birth"],
    [`${year - 17}-01-01`, "You must be 18 or over to buy age-restricted products"],
    ["1990-02-30", "Please enter a valid date of birth"],
  ]) {
    expect((await shopper.tryCheckout({ dateOfBirth })).body.fields).toEqual({ dateOfBirth: words })
  }
  const order = await shopper.buy({ dateOfBirth: "1990-02-28" })
  expect(order.ageCheck).toBe(true)
  expect((await admin.order(order.id)).metadata.id_check).toBe(true)
})

test.each([
  [{ email: "" }, "Email Required"],
  [{ postcode: "12345" }, "Invalid Postcode"],
  [{ city: "  " }, "Missing Information"],
])("the checkout refuses %j", async (details, title) => {
  const shopper = await shopperWith([await admin.addProduct()])
  expect(await shopper.tryCheckout(details)).toMatchObject({ status: 400, body: { title } })
})
