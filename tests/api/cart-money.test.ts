import { expect, test } from "vitest"
import { formatPence } from "../../backend/src/contracts/common/money"
import { admin } from "../support/admin"
import { shop } from "../support/shop"
import { shopperWith } from "../support/shopper"
import { stripe } from "../support/stripe"

const percentOff = (value: number) => admin.addPromotion({ type: "percentage", value })

function rowsOf({ subtotalPence, discountPence, vatPence, deliveryPence, totalPence }) {
  return [subtotalPence, discountPence, vatPence, deliveryPence, totalPence]
}

/** Buys the cart and refunds it, holding every place that shows money to the same pennies. */
async function expectSamePenniesEverywhere(shopper, rows: number[], details = {}) {
  const total = rows.at(-1)!
  expect(rowsOf((await shopper.cart()).breakdown)).toEqual(rows)
  const order = await shopper.buy(details)
  expect(rowsOf(order.breakdown)).toEqual(rows)
  expect((await stripe.ledgerOf(shopper.email)).charges).toEqual([total])
  expect((await admin.order(order.id)).total).toBeCloseTo(total / 100, 6)
  const [mail] = await admin.mailTo(shopper.email)
  const { html } = await shopper.get(
    `orders/${order.id}/documents/${order.personal.documents[0].number}`,
  )
  for (const pence of rows.filter(Boolean))
    for (const text of [mail.text, html]) expect(text).toContain(formatPence(pence))

  expect((await admin.tryRefund(order.id)).status).toBe(200)
  const refunded = await admin.order(order.id)
  expect(refunded.payment_status).toBe("refunded")
  expect(refunded.summary.pending_difference).toBeCloseTo(0, 6)
  expect((await stripe.ledgerOf(shopper.email)).refunds).toEqual([total])
  const [invoice, credit] = await shop.sql(
    "select content from issued_document where order_id = $1 order by created_at",
    [order.id],
  )
  expect(credit.content.breakdown.rates).toEqual(invoice.content.breakdown.rates)
  return order
}

test("a £2.40 item with Standard delivery reads £2.00, £0.40, £4.99, £7.39", async () => {
  await expectSamePenniesEverywhere(
    await shopperWith([await admin.addProduct()]),
    [200, 0, 40, 499, 739],
  )
})

test("36 × £1.99", async () => {
  const shopper = await shopperWith([await admin.addProduct({ price: 1.99 }), 36])
  await expectSamePenniesEverywhere(shopper, [5970, 0, 1194, 0, 7164])
})

test("£2.05 less 10% is £1.85", async () => {
  const shopper = await shopperWith([await admin.addProduct({ price: 2.05 })])
  await shopper.choose({ addCode: await percentOff(10) })
  await expectSamePenniesEverywhere(shopper, [171, 17, 31, 499, 684])
})

test("£5 off lowers the total by £5", async () => {
  const shopper = await shopperWith([await admin.addProduct({ price: 12 })])
  await shopper.choose({ addCode: await admin.addPromotion({ type: "fixed", value: 5 }) })
  await expectSamePenniesEverywhere(shopper, [1000, 417, 117, 499, 1199])
})

test("VAT on delivery follows a mixed basket by value", async () => {
  const shopper = await shopperWith(
    [await admin.addProduct({ price: 40, zeroRated: true })],
    [await admin.addProduct({ price: 10 })],
  )
  const { breakdown } = await expectSamePenniesEverywhere(shopper, [4833, 0, 167, 499, 5499])
  expect(breakdown.rates.map(({ delivery }) => delivery.vatPence)).toEqual([17, 0])
})

test("prices entered before VAT show and charge with VAT", async () => {
  await admin.withPricesBeforeVat(async () => {
    const shopper = await shopperWith(
      [await admin.addProduct({ price: 10 })],
      [await admin.addProduct({ price: 0.99 }), 3],
    )
    expect((await shopper.cart()).lines).toMatchObject([
      { pricePence: 1200 },
      { pricePence: 119, totalPence: 356 },
    ])
    await expectSamePenniesEverywhere(shopper, [1297, 0, 259, 599, 2155])
  })
})

test("a basket at 20%, 5% and 0% shares its delivery among all three", async () => {
  const type_id = (await admin.shopIds()).reducedRateTypeId
  const shopper = await shopperWith(
    [await admin.addProduct({ price: 12 })],
    [await admin.addProduct({ price: 21, type_id })],
    [await admin.addProduct({ price: 7, zeroRated: true })],
  )
  const { breakdown } = await expectSamePenniesEverywhere(shopper, [3700, 0, 300, 499, 4499])
  expect(breakdown.rates).toMatchObject([
    { rate: 20, goods: { vatPence: 200 }, delivery: { grossPence: 150, vatPence: 25 } },
    { rate: 5, goods: { vatPence: 100 }, delivery: { grossPence: 262, vatPence: 12 } },
    { rate: 0, goods: { vatPence: 0 }, delivery: { grossPence: 87, vatPence: 0 } },
  ])
  expect(await admin.get("vat-report/export?from=2000-01-01&to=2999-12-31")).toContain("5%")
})

test("with no VAT number, prices are as entered even when entered before VAT", async () => {
  const shopper = await shopperWith([await admin.addProduct({ price: 10 })])
  await shopper.choose({ addCode: await percentOff(15) })
  await admin.withVatNumber("", () =>
    admin.withPricesBeforeVat(async () => {
      await expectSamePenniesEverywhere(shopper, [1000, 150, 0, 499, 1349])
    }),
  )
})

test("an export pays prices less VAT, and £5 off is still £5", async () => {
  const shopper = await shopperWith(
    [await admin.addProduct({ price: 1.99 }), 6],
    [await admin.addProduct({ price: 11.94, zeroRated: true })],
  )
  await shopper.choose({ addCode: await admin.addPromotion({ type: "fixed", value: 5 }) })
  await admin.withSetting("areas", [], async () => {
    const details = { postcode: "gy11aa" }
    await shopper.fillIn(details)
    // Half of the delivery follows goods at 20%.
    await expectSamePenniesEverywhere(shopper, [6 * 166 + 1194, 500, 0, 457, 2147], details)
  })
})

test("three for two gives the third away", async () => {
  const shopper = await shopperWith()
  const { products } = await shopper.get("listings/all?offer=multiBuy&stock=1")
  const { pack } = products.find(
    (product) => product.pack.stock > 20 && product.promotions.length === 0,
  )
  await shopper.add({ packId: pack.id }, 7)
  const { goodsPence, bulkNotes, lines } = await shopper.cart()
  expect([goodsPence, bulkNotes]).toEqual([
    5 * lines[0].pricePence,
    [expect.stringContaining("3 for 2")],
  ])
  await shopper.buy()
  expect((await stripe.ledgerOf(shopper.email)).charges).toEqual([goodsPence + 499])
})

test("three for two gives away the cheapest of the three, however they are split into lines", async () => {
  const [tea, wok] = await Promise.all([5, 9].map((price) => admin.addProduct({ price })))
  const rules = [{ attribute: "items.product.id", operator: "in", values: [tea.id, wok.id] }]
  const code = await admin.addPromotion(
    {
      ...{ type: "percentage", value: 100, allocation: "each", max_quantity: 100 },
      ...{ buy_rules_min_quantity: 2, apply_to_quantity: 1, buy_rules: rules, target_rules: rules },
    },
    { type: "buyget" },
  )
  const shopper = await shopperWith([tea, 2], [wok])
  await shopper.choose({ addCode: code })
  await shopper.buy()
  expect((await stripe.ledgerOf(shopper.email)).charges).toEqual([900 + 500 + 499])
})

test("a total under Stripe's minimum is refused, and a total of nothing is a free order", async () => {
  const shopper = await shopperWith([await admin.addProduct({ price: 0.29 })])
  await shopper.choose({ addCode: "FREESHIP" })
  expect(await shopper.tryCheckout()).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining("£0.30") },
  })

  await shopper.choose({ addCode: await percentOff(100) })
  const order = await shopper.order((await shopper.tryCheckout()).body.orderId)
  expect(order.breakdown.totalPence).toBe(0)
  expect((await stripe.ledgerOf(shopper.email)).sessions).toEqual([])
  expect(await admin.mailTo(shopper.email)).toHaveLength(1)
})

test("odd quantities and forged prices are refused", async () => {
  const { packId } = await admin.addProduct()
  const shopper = await shopperWith([{ packId }])
  for (const quantity of [0.4, 1.5, -1, 1e9, "2"]) {
    expect(
      await shopper.try("cart/lines", { changes: [{ action: "set", packId, quantity }] }),
    ).toMatchObject({
      status: 400,
      body: { message: "Quantity must be a whole number from 1 to 999" },
    })
  }
  const { quoteId } = await shopper.fillIn()
  for (const [route, body] of [
    ["cart/lines", { changes: [{ action: "add", packId, quantity: 1, unit_price: 0.01 }] }],
    ["cart", { deliveryCost: 0 }],
    ["cart", { deliveryId: "so_invented" }],
    ["payments", { quoteId, totalPence: 30 }],
  ] as const) {
    expect((await shopper.try(route, body)).status).toBe(400)
  }
  expect((await shopper.cart()).breakdown.totalPence).toBe(739)
})
