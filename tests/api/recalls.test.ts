import { afterAll, expect, test } from "vitest"
import { admin } from "../support/admin"
import { TestOrder } from "../support/orders"
import { Shopper, shopperWith } from "../support/shopper"
import { addBatched, expectStockToAddUp, inDays, shelfOf } from "../support/stock"

afterAll(() => expectStockToAddUp())

const NOTICE = "=May hold <b>peanuts</b>. Do not eat it."
const pageOf = async ({ id }) => (await new Shopper().get(`products/${id}`)).product
const recallOf = ({ id, packId }, scope: object) => ({
  ...{ productId: id, packIds: [packId], notice: NOTICE },
  ...scope,
})

test("a recall stops a batch everywhere, and tells and refunds each buyer once", async () => {
  const product = await admin.addProduct({ stock: 1 })
  const receive = (code: string, quantity: number, days: number) =>
    admin.try(`stock/${product.packId}/receipts`, {
      ...{ code, quantity, day: inDays(days) },
      supplier: "Acme Foods",
    })
  async function sent(quantity: number) {
    const order = await TestOrder.buy([[product, quantity]])
    await order.update({ status: "Shipped" })
    return order
  }
  const unknown = await sent(1)
  await receive("EARLY", 1, 20)
  await receive("BAD-1", 5, 30)
  await receive("GOOD", 2, 40)
  const [clear, sure] = [await sent(1), await sent(2)]
  const open = await TestOrder.buy([[product]])
  const browsing = await shopperWith([product, 4])

  const body = recallOf(product, { by: "batches", batches: [{ code: "bad 1" }] })
  const [{ id }, again] = await Promise.all([1, 2].map(() => admin.post("recalls", body)))
  expect(again.id).toBe(id)
  expect(await pageOf(product)).toMatchObject({
    packs: [{ stock: 1 }],
    recalls: [{ notice: NOTICE }],
  })
  expect((await browsing.cart()).lines).toMatchObject([{ quantity: 1 }])
  expect((await receive("BAD1", 1, 30)).status).toBe(400)
  expect((await open.try("", { status: "Shipped" })).body.message).toMatch(/Stopped by a recall/)
  expect((await admin.get(`recalls/${id}/buyers`)).rows).toMatchObject([
    { orderId: open.id, state: "Stopped" },
    { orderId: sure.id, state: "Sent", certainty: "sure", units: 2, guest: true },
    { orderId: unknown.id, state: "Sent", certainty: "maybe" },
  ])

  await Promise.all([1, 2].map(() => admin.post(`recalls/${id}/tell`, { refund: true })))
  for (const [order, mails, pence] of [
    [sure, 1, 480],
    [unknown, 1, 240],
    [open, 1, 0],
    [clear, 0, 0],
  ] as const) {
    const told = (await admin.mailTo(order.shopper.email)).filter(({ text }) =>
      text.includes(NOTICE),
    )
    const { refundedPence } = await order.read()
    expect([told.length, (await order.seen()).recalls.length, refundedPence]).toEqual([
      mails,
      mails,
      pence,
    ])
    for (const { html } of told) expect(html).not.toContain("<b>peanuts")
  }
  await sure.expectMedusaToAgree()
  const file = await admin.get(`recalls/${id}/export`)
  for (const words of ["Acme Foods", sure.shopper.email, `'${NOTICE}`])
    expect(file).toContain(words)

  await open.do("remove-recalled")
  await open.update({ status: "Shipped" })
  expect((await admin.try(`recalls/${id}`, undefined, "DELETE")).status).toBe(400)
  await admin.post(`recalls/${id}/close`)
  expect(await pageOf(product)).toMatchObject({ packs: [{ stock: 1 }], recalls: [] })
  expect(await shelfOf(product)).toEqual({ "BAD-1": 3, GOOD: 1 })
})

test("a recall reaches a packed case of a product with no batches, even unpublished, and can be withdrawn", async () => {
  const tin = await admin.addProduct({ stock: 10 })
  const kit = await admin.addKit(tin, 3, 6.6)
  const order = await TestOrder.buy([[kit]])
  await admin.post(`orders/${order.id}/fulfillments`, { items: [await order.itemOf(kit)] })
  await admin.post(`products/${tin.id}`, { status: "draft" })
  expect((await admin.get(`recall-products?q=${tin.name}`)).rows).toMatchObject([{ id: tin.id }])

  const { id } = await admin.post("recalls", recallOf(tin, { by: "sold" }))
  const [parcel] = (await admin.get(`orders/${order.id}?fields=fulfillments.id`)).order.fulfillments
  const ship = () =>
    admin.try(`orders/${order.id}/fulfillments/${parcel.id}/shipments`, { items: [] })
  expect([(await ship()).status, (await pageOf(kit)).packs[0].stock]).toEqual([400, 0])

  await admin.delete(`recalls/${id}`)
  await admin.delete(`recalls/${id}`)
  expect([(await ship()).status, (await pageOf(kit)).packs[0].stock]).toEqual([200, 2])
})

test("recalled stock is not deleted with its product until it has been written off", async () => {
  const tin = await admin.addProduct({ stock: 4 })
  const kit = await admin.addKit(tin, 2, 4)
  await admin.post("recalls", recallOf(tin, { by: "sold" }))
  await admin.delete(`products/${kit.id}`)
  const { batches } = await admin.get(`stock/${tin.packId}`)
  const refusals = [
    await admin.try(`products/${tin.id}`, undefined, "DELETE"),
    await admin.try(`products/${tin.id}/variants/${tin.packId}`, undefined, "DELETE"),
    await admin.try("products/batch", { delete: [tin.id] }),
    await admin.try(`products/${tin.id}/variants/batch`, { delete: [tin.packId] }),
  ]
  for (const { body } of refusals) expect(body.message).toContain("still has 4 on the shelf")
  await admin.post(`stock/${tin.packId}/waste`, { batchId: batches[0].id, quantity: 4 })
  await admin.delete(`products/${tin.id}`)
})

test("a shopper who is paying when a recall begins is not charged", async () => {
  const product = await addBatched([["BAD", 3, 30]])
  const shopper = await shopperWith([product])
  const pageId = await shopper.openPage()
  await admin.post("recalls", recallOf(product, { by: "dates", from: inDays(30), to: inDays(30) }))
  await shopper.pay(pageId)
  expect((await shopper.comeBack(pageId)).orderId).toBeFalsy()
  expect(await admin.orderIdsOf(shopper.email)).toEqual([])
})

test("recalls that overlap refund each unit once, and one that is withdrawn frees nothing of another's", async () => {
  const product = await addBatched([
    ["A", 1, 20],
    ["B", 1, 30],
    ["GOOD", 9, 40],
  ])
  const order = await TestOrder.buy([[product, 3]])
  await order.update({ status: "Shipped" })
  const begin = (...codes: string[]) =>
    admin.post(
      "recalls",
      recallOf(product, { by: "batches", batches: codes.map((code) => ({ code })) }),
    )
  const mistake = await begin("A", "TYPO")
  for (const [codes, pence] of [
    [["A"], 240],
    [["A", "OTHER"], 240],
    [["B"], 480],
  ] as const) {
    await admin.post(`recalls/${(await begin(...codes)).id}/tell`, { refund: true })
    expect((await order.read()).refundedPence).toBe(pence)
  }
  const found = { shelfShown: 8, batches: [{ code: "A", quantity: 3 }] }
  await admin.post(`stock/${product.packId}/counts`, found)
  await admin.delete(`recalls/${mistake.id}`)
  expect(await admin.get(`stock/${product.packId}`)).toMatchObject({ stock: 8, offSale: 3 })
})

test("during a recall of everything only a delivery goes on sale, and that can be recalled too", async () => {
  const product = await admin.addProduct({ stock: 5 })
  const route = `stock/${product.packId}`
  const order = await TestOrder.buy([[product, 2], [await admin.addProduct()]])
  const first = await admin.post("recalls", recallOf(product, { by: "sold" }))
  await admin.setStock(product, 6)
  await admin.post(`${route}/receipts`, { quantity: 4 })
  await order.do("short-picks", { packId: product.packId, quantity: 2 })
  expect((await order.try("", { status: "Shipped" })).body.message).toMatch("Stopped by a recall")
  expect(await admin.get(route)).toMatchObject({ stock: 4, offSale: 6 })
  const second = await admin.post("recalls", recallOf(product, { by: "sold" }))
  expect([second.id === first.id, (await admin.get(route)).stock]).toEqual([false, 0])
})

test("a recall's refund reaches a packed order that nothing can replace, once it is unpacked", async () => {
  const product = await addBatched([["BAD", 2, 30]])
  const order = await TestOrder.buy([[product, 2], [await admin.addProduct()]])
  await admin.post(`orders/${order.id}/fulfillments`, { items: [await order.itemOf(product, 2)] })
  const { id } = await admin.post("recalls", recallOf(product, { by: "sold" }))
  await admin.post(`recalls/${id}/tell`, { refund: true })
  await Promise.all([1, 2].map(() => order.do("remove-recalled")))
  expect(await order.read()).toMatchObject({ refundedPence: 480, concerns: [] })
  expect(await shelfOf(product)).toEqual({ BAD: 2 })
})
