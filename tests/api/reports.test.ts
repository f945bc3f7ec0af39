import { expectFilesToAgree } from "../support/accountant"
import { expect, test } from "vitest"
import { londonClock } from "#contracts/common/dates"
import { admin } from "../support/admin"
import { shop } from "../support/shop"
import { Shopper, shopperWith } from "../support/shopper"

const ALWAYS = "from=2000-01-01&to=2999-12-31"

async function figures() {
  const { total, days, customers, statuses } = await admin.get("dashboard")
  const { rates, invoices, creditNotes } = await admin.get(`vat-report?${ALWAYS}`)
  const at = (rate: number) => rates.find((row) => row.rate === rate)?.balance
  return {
    ...total,
    lastTwoDays: days.at(-1).revenuePence + days.at(-2).revenuePence,
    customers,
    cancelled: statuses.Cancelled,
    invoices,
    creditNotes,
    vat: at(20)?.vatPence ?? 0,
    standardRated: at(20)?.grossPence ?? 0,
    zeroRated: at(0)?.grossPence ?? 0,
  }
}

async function changeSince(before) {
  const now = Object.entries<number>(await figures())
  return Object.fromEntries(now.map(([name, value]) => [name, value - before[name]]))
}

test("a sale, a refund and a cancellation move every figure by the right amount", async () => {
  const rice = await admin.addProduct({ price: 40, zeroRated: true })
  const sweets = await admin.addProduct({ price: 10 })
  const before = await figures()
  const order = await (await shopperWith([rice], [sweets])).buy()
  expect(await changeSince(before)).toEqual({
    orders: 1,
    revenuePence: 5499,
    lastTwoDays: 5499,
    customers: 1,
    cancelled: 0,
    invoices: 1,
    creditNotes: 0,
    vat: 167 + 17,
    standardRated: 1100,
    zeroRated: 4399,
  })

  await admin.post(`shop-orders/${order.id}/refunds`, {
    lines: [
      { packId: rice.packId, pence: 800 },
      { packId: sweets.packId, pence: 200 },
    ],
  })
  expect(await changeSince(before)).toMatchObject({
    revenuePence: 4499,
    creditNotes: 1,
    vat: 184 - 33,
    standardRated: 900,
    zeroRated: 3599,
  })

  await admin.post(`orders/${order.id}/cancel`)
  await expect
    .poll(() => changeSince(before))
    .toMatchObject({
      orders: 1,
      cancelled: 1,
      revenuePence: 0,
      lastTwoDays: 0,
      vat: 0,
      standardRated: 0,
      zeroRated: 0,
    })
})

test("a top product's revenue is after its discount, and goes when the order is cancelled", async () => {
  const product = await admin.addProduct({ price: 1, stock: 1000 })
  const ids = []
  const top = async () =>
    (await admin.get("dashboard")).topProducts.find(({ id }) => id === product.id)
  const code = await admin.addPromotion({ type: "percentage", value: 10 })
  for (const codes of [{}, { addCode: code }]) {
    const shopper = await shopperWith([product, 90])
    await shopper.choose(codes)
    ids.push((await shopper.buy()).id)
  }
  expect(await top()).toMatchObject({ name: product.name, unitsSold: 180, revenuePence: 17100 })
  for (const id of ids) await admin.post(`orders/${id}/cancel`)
  expect(await top()).toBeUndefined()
})

test("an offer on other goods leaves a product its own takings", async () => {
  const [rice, sweets] = [
    await admin.addProduct({ price: 0.5, stock: 1000 }),
    await admin.addProduct({ price: 30 }),
  ]
  const onSweets = {
    target_rules: [{ attribute: "items.product.id", operator: "in", values: [sweets.id] }],
  }
  const shopper = await shopperWith([rice, 190], [sweets])
  await shopper.choose({
    addCode: await admin.addPromotion({ type: "percentage", value: 50, ...onSweets }),
  })
  const { id, breakdown } = await shopper.buy()
  expect(breakdown.totalPence).toBe(9500 + 1500)
  expect((await admin.get("dashboard")).topProducts).toContainEqual(
    expect.objectContaining({ id: rice.id, revenuePence: 9500 }),
  )
  await admin.post(`orders/${id}/cancel`)
})

test("the accountant's files hold every line, and agree with the VAT report to the penny", async () => {
  const sweets = await admin.addProduct({ title: '=Sweets, "mixed"', price: 2.05 })
  const shopper = await shopperWith(
    [sweets, 3],
    [await admin.addProduct({ price: 8.5, zeroRated: true })],
  )
  await shopper.choose({ addCode: await admin.addPromotion({ type: "percentage", value: 10 }) })
  const { id, number } = await shopper.buy({ company: "Noodle Bar Ltd" })
  await admin.post(`shop-orders/${id}/short-picks`, { packId: sweets.packId, quantity: 1 })

  const { plain, xero } = await expectFilesToAgree(admin)
  const own = plain.filter((row) => row.Order === number)
  expect(own.map((row) => [row.Type, row.Quantity, row["VAT rate (%)"], row["Gross (£)"]])).toEqual(
    [
      ["Invoice", "3", "20", "5.54"],
      ["Invoice", "1", "0", "7.65"],
      ["Invoice", "", "20", "2.09"],
      ["Invoice", "", "0", "2.9"],
      ["Credit note", "1", "20", "-1.85"],
    ],
  )
  expect(own[0].Description).toBe(`'=Sweets, "mixed", 400 g`)
  expect(xero.findLast((row) => row.Reference === `Order ${number}`)).toMatchObject({
    "*ContactName": "Noodle Bar Ltd",
    POAddressLine1: "1 Example Street",
    POPostalCode: "SW1A 1AA",
    "*InvoiceDate": expect.stringMatching(/^\d\d\/\d\d\/\d{4}$/),
    "*UnitAmount": "-1.54",
    "*AccountCode": "200",
    "*TaxType": "20% (VAT on Income)",
    TaxAmount: "-0.31",
  })
})

test("a summer order just after midnight belongs to the London day", async () => {
  const rates = [
    { rate: 5, goods: { grossPence: 105, vatPence: 5 }, delivery: { grossPence: 0, vatPence: 0 } },
  ]
  const issuedAt = "2001-06-30T23:30:00.000Z"
  await shop.sql(
    `insert into issued_document (id, order_id, series, sequence, content, created_at)
     values ('summer', 'summer', 'TEST-INV', 0, $1, $2), ('real', 'real', 'INV', 0, $1, $2)`,
    [{ issuedAt, breakdown: { rates } }, issuedAt],
  )
  try {
    expect((await admin.get("vat-report?from=2001-06-01&to=2001-06-30")).rates).toEqual([])
    const csv = await admin.get("vat-report/export?from=2001-07-01&to=2001-07-01")
    expect(csv).toContain('"2001-07-01","TEST","5%",1,0.05,0,0,1,0.05,1.05')
  } finally {
    await shop.sql("delete from issued_document where sequence = 0")
  }
})

test.each([
  ["from=2026-02-30&to=2026-03-01", "The first day must be a real date"],
  ["from=2026-03-02&to=2026-03-01", "The last day cannot be before the first"],
  ["from=2026-03-02", "The last day must be a real date"],
])("the VAT report refuses %s", async (query, message) => {
  expect(await admin.try(`vat-report?${query}`)).toMatchObject({ status: 400, body: { message } })
})

test("the metrics file is named for the day and holds the dashboard's figures", async () => {
  const { total, days } = await admin.get("dashboard")
  const { headers, body } = await admin.try("dashboard/export")
  expect(days).toHaveLength(30)
  expect(headers.get("content-disposition")).toContain(londonClock(new Date()).day)
  expect(body).toContain(`"Total Revenue (£)",${total.revenuePence / 100}\r\n`)
})

test("a demo order opens and can be marked as delivered, with no invoice, e-mail or stock", async () => {
  const [{ id, total_pence }] = await shop.sql(
    "select order_id as id, total_pence from order_record where source = 'demo' and status = 'Shipped' limit 1",
  )
  const order = await admin.order(id)
  expect(order.total * 100).toBeCloseTo(total_pence)
  expect(order.items.flatMap((item) => item.variant_id ?? item.product_id ?? [])).toEqual([])
  await admin.post(`shop-orders/${id}`, { status: "Delivered" })
  expect((await new Shopper().order(id)).status).toBe("Delivered")

  expect(await shop.sql("select from issued_document where order_id = $1", [id])).toEqual([])
  expect(await admin.mailTo(order.email)).toEqual([])
})
