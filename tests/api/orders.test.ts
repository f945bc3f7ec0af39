import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { call, shop } from "../support/shop"
import { shopperWith } from "../support/shopper"
import { Visitor } from "../support/visitor"

async function paidOrder(facts = {}, details = {}) {
  const product = await admin.addProduct(facts)
  const shopper = await shopperWith([product, 3])
  const order = await shopper.buy(details)
  const route = `shop-orders/${order.id}`
  return {
    product,
    order,
    route,
    update: (body: object) => admin.post(route, body),
    refusal: async (body: object) => (await admin.try(route, body)).body.message,
    seen: () => shopper.order(order.id),
    mails: () => admin.mailTo(shopper.email),
    subjects: async () => (await admin.mailTo(shopper.email)).map(({ subject }) => subject),
  }
}

async function found(q: string) {
  return (await admin.get(`shop-orders?limit=100&q=${encodeURIComponent(q)}`)).rows
}

async function printed(route: string) {
  return (await fetch(`${shop.url}/admin/${route}`, { headers: await admin.headers() })).text()
}

test("an order is found by its number, id, status and payment status", async () => {
  const { order } = await paidOrder()
  const { id, number } = order
  for (const q of [
    number,
    `#${number}`,
    String(Number(number)),
    id,
    "processing",
    "PAID",
    "test shopper",
  ])
    expect(await found(q), q).toContainEqual(
      expect.objectContaining({ id, number, totalPence: 1219 }),
    )
  for (const q of ["Shipped", "Refunded", "%"])
    expect(await found(q), q).not.toContainEqual(expect.objectContaining({ id }))
  expect((await admin.try("shop-orders/order_none")).status).toBe(404)
  expect((await call(`${shop.url}/admin/shop-orders/${id}`, {})).status).toBe(401)
})

test("a step forward happens once, and a step back changes only what is shown", async () => {
  const { product, update, seen, subjects } = await paidOrder()
  await update({ trackingNumber: "RM1" })
  await Promise.all([update({ status: "Shipped" }), update({ status: "Shipped" })])
  expect(await seen()).toMatchObject({
    status: "Shipped",
    parcels: [{ tracking: [{ number: "RM1" }] }],
  })
  await update({ status: "Processing", trackingNumber: "RM2" })
  expect(await seen()).toMatchObject({
    status: "Processing",
    parcels: [{ tracking: [{ number: "RM2" }] }],
  })
  for (const status of ["Shipped", "Delivered", "Shipped", "Delivered"]) {
    await update({ status })
    expect((await seen()).status).toBe(status)
  }
  expect(await admin.stockOf(product)).toEqual({ stocked: 97, reserved: 0 })
  expect(await subjects()).toEqual(
    ["is confirmed", "is on its way", "Tracking for"].map((words) =>
      expect.stringContaining(words),
    ),
  )
})

test.each([
  ["Processing", 100],
  ["Delivered", 97],
])(
  "cancelling a %s order refunds it, for good, and leaves %i in stock",
  async (status, stocked) => {
    const { product, order, update, refusal, seen, subjects } = await paidOrder()
    await update({ status })
    expect(await update({ status: "Cancelled" })).toMatchObject({ paymentStatus: "Refunded" })
    expect(await seen()).toMatchObject({ status: "Cancelled", refundedPence: 1219 })
    expect(await admin.stockOf(product)).toEqual({ stocked, reserved: 0 })
    expect((await admin.order(order.id)).summary.pending_difference).toBeCloseTo(0)
    expect((await subjects()).join()).toMatch(/has been cancelled/)
    expect(await refusal({ status: "Processing" })).toMatch(/final/)
  },
)

test("a payment status that the money contradicts is refused, and nothing else changes", async () => {
  const { update, refusal, seen } = await paidOrder()
  for (const paymentStatus of ["Pending", "Failed"])
    expect(await refusal({ status: "Shipped", paymentStatus })).toMatch(/£12.19 has been taken/)
  expect(await refusal({ status: "Lost" })).toMatch(/Status must be one of/)
  await update({ paymentStatus: "Refunded", stillSend: true })
  expect(await seen()).toMatchObject({ status: "Processing", refundedPence: 1219 })
  expect(await refusal({ paymentStatus: "Paid" })).toMatch(/has been refunded/)
})

test("a short pick refunds what was paid at the line's VAT, and the rest is shipped", async () => {
  const [sweets, rice] = [
    await admin.addProduct(),
    await admin.addProduct({ price: 10, zeroRated: true }),
  ]
  const shopper = await shopperWith([sweets, 3], [rice])
  await shopper.choose({ addCode: await admin.addPromotion({ type: "percentage", value: 10 }) })
  const { id } = await shopper.buy()
  const short = ({ packId }, quantity: number, other = {}) =>
    admin.try(`shop-orders/${id}/short-picks`, { packId, quantity, ...other })

  const twice = await Promise.all([1, 2].map(() => short(sweets, 1, { missingBefore: 0 })))
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 409])
  for (const quantity of [3, 0, 0.5]) expect((await short(sweets, quantity)).status).toBe(400)
  expect(await admin.stockOf(sweets)).toEqual({ stocked: 99, reserved: 2 })
  await short(rice, 1)
  const credits = await shop.sql(
    "select content -> 'breakdown' as b from issued_document where order_id = $1 and id <> $1 order by sequence",
    [id],
  )
  expect(credits.map(({ b }) => [b.totalPence, b.vatPence])).toEqual([
    [216, 36],
    [900, 0],
  ])
  expect((await admin.mailTo(shopper.email))[1].subject).toContain("£2.16 refund")

  expect(await admin.post(`shop-orders/${id}`, { status: "Shipped" })).toMatchObject({
    status: "Shipped",
    paymentStatus: "Paid",
  })
  expect(await admin.order(id)).toMatchObject({
    fulfillment_status: "shipped",
    items: [{ quantity: 2, total: expect.closeTo(4.32) }],
    summary: { pending_difference: 0 },
  })
  expect(await admin.stockOf(sweets)).toEqual({ stocked: 97, reserved: 0 })
  expect(await admin.stockOf(rice)).toEqual({ stocked: 99, reserved: 0 })
})

test("units found missing after packing are written off, and not taken twice", async () => {
  const { product, order, route, update } = await paidOrder()
  const [{ id }] = (await admin.order(order.id)).items
  await admin.post(`orders/${order.id}/fulfillments`, { items: [{ id, quantity: 3 }] })
  await admin.post(`${route}/short-picks`, { packId: product.packId, quantity: 2 })
  await update({ status: "Shipped" })
  expect(await admin.stockOf(product)).toEqual({ stocked: 97, reserved: 0 })
})

test("papers, pages and e-mails name the brand and native name as text, and the size once", async () => {
  const { route, product, order, update, seen, mails } = await paidOrder(
    {
      title: "Soju <b> 400g",
      subtitle: "소주",
      metadata: { age_restricted: true, brands: ["Jinro"] },
    },
    { dateOfBirth: "1980-01-01" },
  )
  for (const sheet of ["pick-list", "packing-slip"]) {
    const html = await printed(`${route}/documents/${sheet}`)
    for (const text of ["Soju &lt;b&gt;", "소주", "18+", "ID check needed", "/pictures/"])
      expect(html).toContain(text)
  }
  const [invoice] = (await admin.get(route)).documents
  expect(await printed(`${route}/documents/${invoice.number}`)).toContain("£12.19")

  const pickList = await printed(`${route}/documents/pick-list`)
  await admin.post(`${route}/short-picks`, { packId: product.packId, quantity: 1 })
  await update({ status: "Shipped" })
  const { documents, history } = await admin.get(route)
  const papers = ["packing-slip", ...documents.map(({ number }) => number)]
  const { html: page } = await new Visitor().open(`/order-confirmation/${order.id}`)
  // A parcel that holds the whole order is announced without a list.
  const written = (await mails()).filter(({ subject }) => !subject.includes("on its way"))
  expect(written).toHaveLength(2)
  for (const text of [
    pickList,
    ...(await Promise.all(papers.map((name) => printed(`${route}/documents/${name}`)))),
    ...written.flatMap(({ html, text }) => [html, text]),
    // The products recommended beneath it have sizes of their own.
    /Order Summary.*?<\/section>/s.exec(page)![0],
    JSON.stringify(history),
  ]) {
    for (const word of ["Jinro", "소주", "400g"]) expect(text).toContain(word)
    expect(text).not.toContain("400 g")
  }
  expect((await seen()).lines).toMatchObject([{ brand: "Jinro", nativeLanguage: "ko" }])
})

test("an invoiced order cannot be edited, claimed on, exchanged, credited, transferred or charged again", async () => {
  const { order } = await paidOrder()
  const attempts = {
    "order-edits": { order_id: order.id },
    claims: { order_id: order.id, type: "replace" },
    exchanges: { order_id: order.id },
    [`orders/${order.id}/credit-lines`]: { amount: -1, reference: "a", reference_id: "b" },
    [`orders/${order.id}/transfer`]: { customer_id: "cus_other" },
    "payment-collections": { order_id: order.id, amount: 1 },
  }
  for (const [route, body] of Object.entries(attempts))
    expect((await admin.try(route, body)).body.message, route).toMatch(
      /must agree with its invoice/,
    )
})

test("a demo order opens, and refuses whatever needs money", async () => {
  const [{ id }] = await shop.sql(
    "select order_id as id from order_record where source = 'demo' and status <> 'Cancelled' limit 1",
  )
  const route = `shop-orders/${id}`
  for (const body of [{ status: "Cancelled" }, { paymentStatus: "Refunded" }])
    expect((await admin.try(route, body)).body.message).toMatch(/demo order/)
  expect(await admin.get(route)).toMatchObject({
    seeded: true,
    paymentStatus: "Paid",
    documents: [],
  })
})
