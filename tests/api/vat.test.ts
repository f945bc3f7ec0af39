import { readdirSync } from "node:fs"
import { expect, onTestFinished, test } from "vitest"
import { DEMO_VAT_NUMBER } from "#contracts/vat/vat-number"
import { admin } from "../support/admin"
import { shop, unique } from "../support/shop"
import { ADDRESS, Shopper, shopperWith } from "../support/shopper"
import { Visitor } from "../support/visitor"

const NUMBER = "GB123456782"
const JERSEY = { postcode: "JE2 3AB" }
const ALWAYS = "from=2000-01-01&to=2999-12-31"

const report = () => admin.get(`vat-report?${ALWAYS}`)

/** Its invoice and credit notes, as printed. */
async function documentsOf(shopper: Shopper, id: string): Promise<string[]> {
  const { documents } = (await shopper.order(id)).personal
  return Promise.all(
    documents.map(
      async ({ number }) => (await shopper.get(`orders/${id}/documents/${number}`)).html,
    ),
  )
}

async function taxLinesOf(id: string) {
  const { items, shipping_methods } = await admin.order(id)
  return [...items, ...shipping_methods].flatMap(({ tax_lines }) =>
    tax_lines.map(({ rate }) => rate),
  )
}

test("a VAT number is checked, and stored in one form", async () => {
  const { value } = await admin.get("shop-settings/details")
  expect(value.vatNumber).toBe(DEMO_VAT_NUMBER)
  const reply = await admin.try("shop-settings/details", {
    value: { ...value, vatNumber: "banana" },
  })
  expect(reply.body.fields).toEqual({
    "value.vatNumber": expect.stringContaining('"banana" is not a UK VAT number'),
  })
  await admin.withVatNumber("gb 123 4567 82", async () => {
    expect((await new Shopper().get("frame")).shop.vatNumber).toBe(NUMBER)
  })
})

test("junk that was stored as a VAT number counts as none, and the doctor is told", async () => {
  const shopper = await shopperWith([await admin.addProduct()])
  const vatFaults = async () =>
    (await shopper.get("readiness")).missingDetails.filter((words) => words.includes("VAT"))
  expect(await vatFaults()).toEqual([expect.stringContaining("the demo's")])
  await admin.withVatNumber("", async () => {
    expect(await vatFaults()).toEqual([])
    await shop.sql(
      `update shop_setting set content = jsonb_set(content, '{value,vatNumber}', '"banana"') where id = 'details'`,
    )
    expect((await shopper.cart()).breakdown).toMatchObject({ vatPence: 0, totalPence: 739 })
    expect((await shopper.get("frame")).shop.vatNumber).toBe("")
    expect((await admin.get("shop-settings/details")).value.vatNumber).toBe("banana")
    expect(await vatFaults()).toEqual([expect.stringContaining('"banana"')])
  })
})

test("with no VAT number, no page speaks of VAT", async () => {
  const [{ slug, packId }, visitor] = [await admin.addProduct({ zeroRated: true }), new Visitor()]
  await visitor.open("/cart/lines", { packId })
  const pages = readdirSync("content/pages").map((file) => `/${file.replace(".mdx", "")}`)
  const wordsAt = async (path: string) => {
    const { status, html } = await visitor.go(path)
    expect(status, path).toBe(200)
    // The loader's data, which only scripts read.
    return html.replace(/<script(?![^>]*ld\+json).*?<\/script>/gs, "")
  }
  expect(await wordsAt("/terms-conditions")).toContain("Our prices include VAT")
  await admin.withVatNumber("", async () => {
    for (const path of ["/", `/product/${slug}`, "/cart", "/checkout", ...pages])
      expect(await wordsAt(path), path).not.toMatch(/\bVAT\b|[Zz]ero-rated/)
  })
})

test("an order quoted with no VAT number bears none, though the owner registers before it is paid", async () => {
  const product = await admin.addProduct()
  const shopper = await shopperWith([product, 2])
  const before = await report()
  const pageId = await admin.withVatNumber("", () => shopper.openPage())
  await shopper.pay(pageId)
  const { orderId } = await shopper.comeBack(pageId)
  await admin.post(`shop-orders/${orderId}/short-picks`, { packId: product.packId, quantity: 1 })

  const [documents, mails] = [
    await documentsOf(shopper, orderId),
    await admin.mailTo(shopper.email),
  ]
  expect([documents.length, mails.length]).toEqual([2, 2])
  expect(documents[0]).toContain("<h1>Invoice</h1>")
  for (const text of [...documents, ...mails.map(({ text }) => text)])
    expect(text).not.toMatch(/\bVAT\b/)
  expect(await taxLinesOf(orderId)).toEqual([])
  expect(await report()).toEqual({
    ...before,
    documents: expect.any(Number),
    unregisteredPence: before.unregisteredPence + 739,
  })
})

test("an order keeps its VAT and number, though the owner deregisters before it is paid", async () => {
  const shopper = await shopperWith([await admin.addProduct()])
  const pageId = await admin.withVatNumber(NUMBER, () => shopper.openPage())
  await admin.withVatNumber("", async () => {
    await shopper.pay(pageId)
    const { orderId } = await shopper.comeBack(pageId)
    await admin.tryRefund(orderId)
    const documents = await documentsOf(shopper, orderId)
    expect(documents).toHaveLength(2)
    for (const html of documents)
      expect(html).toMatch(/VAT number GB123456782.*VAT \(20%\).*£0\.40/s)
  })
})

test("a quote from before the VAT number changed cannot be paid, though its total is the same", async () => {
  const shopper = await shopperWith([await admin.addProduct()])
  const { quoteId } = await shopper.fillIn()
  await admin.withVatNumber("", async () => {
    expect((await shopper.try("payments", { quoteId })).status).toBe(409)
  })
})

test("the form gives a product the 5% rate and takes it away, and its type cannot be deleted", async () => {
  const [category] = await admin.get("shop-categories")
  const product = await admin.addProduct({
    categories: [{ id: category.id }],
    thumbnail: "/art/hero/ramen.webp",
    description: "For the barbecue.",
  })
  const shopper = await shopperWith([product])
  const route = `shop-products/${product.id}`
  for (const [vat, vatRate] of Object.entries({ reduced: 5, standard: 20 })) {
    const saved = await admin.post(route, { ...(await admin.get(route)).form, vat })
    expect([saved.form.vat, (await shopper.cart()).lines[0].vatRate]).toEqual([vat, vatRate])
  }
  const { reducedRateTypeId, zeroRatedTypeId } = await admin.shopIds()
  for (const id of [reducedRateTypeId, zeroRatedTypeId])
    expect((await admin.try(`product-types/${id}`, undefined, "DELETE")).status).toBe(400)
})

test("the three rates and their region cannot be deleted on Medusa's screen, but an owner's own can", async () => {
  const { tax_rates: rates } = await admin.get("tax-rates")
  expect(rates.map(({ rate }) => rate).sort()).toEqual([0, 20, 5])
  const [{ tax_region_id }] = rates
  for (const route of [...rates.map(({ id }) => `tax-rates/${id}`), `tax-regions/${tax_region_id}`])
    expect((await admin.try(route, undefined, "DELETE")).body.message).toContain("VAT classes need")
  const own = await admin.post("tax-rates", { tax_region_id, name: "Own", code: "OWN", rate: 12 })
  expect(await admin.delete(`tax-rates/${own.tax_rate.id}`)).toMatchObject({ deleted: true })
})

test("Jersey and Guernsey are off until the owner allows them, and collection is no export", async () => {
  const shopper = await shopperWith([await admin.addProduct()])
  for (const postcode of ["JE2 3AB", "gy11aa"])
    expect((await shopper.tryCheckout({ postcode })).body.fields).toEqual({
      postcode: "Sorry, we do not deliver to Jersey and Guernsey.",
    })

  const name = unique("Collect ")
  const collection = await admin.post("delivery", {
    name,
    costPence: 0,
    freeFromPence: null,
    time: "1 day",
    active: true,
    kind: "collection",
  })
  onTestFinished(async () => {
    await admin.delete(`delivery/${collection.id}`)
  })
  await shopper.chooseDelivery(name)
  const collected = { vatPence: 40, totalPence: 240 }
  await admin.withSetting("areas", [], async () => {
    const { breakdown, deliveryChoices } = await shopper.fillIn(JERSEY)
    expect([breakdown, deliveryChoices[0]]).toMatchObject([collected, { chargePence: 416 }])
  })
  const order = await shopper.buy(JERSEY)
  expect(order.breakdown).toMatchObject(collected)
  await admin.post(`orders/${order.id}/cancel`)
})

test("an export says so everywhere, and cannot be redirected to the UK", async () => {
  const product = await admin.addProduct({ price: 1 })
  const shopper = await shopperWith([product, 60])
  const areas = [{ name: "Jersey", districts: "JE", excluded: false, surchargePence: 600 }]
  const before = await report()
  const order = await admin.withSetting("areas", areas, async () => {
    expect((await shopper.fillIn({ postcode: "IM1 1AA" })).breakdown.vatPence).toBe(1000)
    expect((await shopper.fillIn(JERSEY)).area.surchargePence).toBe(500)
    return shopper.buy(JERSEY)
  })
  // £60 at shelf prices earns free delivery, which leaves the surcharge.
  expect(order.breakdown).toMatchObject({ subtotalPence: 4980, vatPence: 0, deliveryPence: 500 })
  expect(order.personal.address).toMatch(/JE2 3AB, Jersey$/)
  expect(await taxLinesOf(order.id)).toEqual([0, 0])

  await admin.post(`shop-orders/${order.id}/short-picks`, { packId: product.packId, quantity: 10 })
  const mails = (await admin.mailTo(shopper.email)).map(({ text }) => text)
  expect([...(await documentsOf(shopper, order.id)), ...mails]).toEqual(
    Array(4).fill(expect.stringContaining("zero-rated export")),
  )
  const { rates, exports, total } = await report()
  expect(rates).toEqual(before.rates)
  expect([
    exports.balance.netPence - (before.exports?.balance.netPence ?? 0),
    total.balance.netPence - before.total.balance.netPence,
  ]).toEqual([5480 - 830, 5480 - 830])
  expect(await admin.get(`vat-report/export?${ALWAYS}`)).toContain("Exports (0%)")

  const moveTo = (postal_code: string) =>
    admin.try(`orders/${order.id}`, { shipping_address: { postal_code, country_code: "gb" } })
  expect((await moveTo(ADDRESS.postcode)).body.message).toContain("changes its VAT")
  expect((await moveTo("JE3 1AA")).status).toBe(200)
})
