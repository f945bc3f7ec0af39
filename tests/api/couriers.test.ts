import { parse } from "csv-parse/sync"
import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { upload } from "../support/catalogue-file"
import { addVan } from "../support/delivery"
import { TestOrder } from "../support/orders"
import { shop, unique } from "../support/shop"
import { shopperWith } from "../support/shopper"

async function buy(lines, details = {}) {
  const shopper = await shopperWith(...lines)
  const { id, number } = await shopper.buy(details)
  return Object.assign(new TestOrder(id, shopper), { number })
}

async function labels(input: object, key = unique("key")) {
  const reply = await fetch(`${shop.url}/admin/couriers/label-files`, {
    method: "POST",
    headers: {
      ...(await admin.headers()),
      "content-type": "application/json",
      "idempotency-key": key,
    },
    body: JSON.stringify({ format: "clickAndDrop", ...input }),
  })
  return reply.ok ? parse(await reply.text(), { bom: true, columns: true }) : reply.json()
}

async function despatch(route: string, ...rows: string[]) {
  return (await upload(route, ["Reference,Tracking", ...rows].join("\n"), "couriers")).body
}

test("an order is put right, labelled once, and shipped by the courier's file once", async () => {
  const tin = await admin.addProduct()
  const lastName = unique("Chen")
  const [order, cancelled] = await Promise.all([
    buy([[tin, 2]], { lastName, city: "伦敦", phone: "+447700900123", note: "=Side door" }),
    buy([[tin]], { lastName, address: "2 Other Street" }),
  ])
  const ready = async () => (await admin.get(`couriers/ready?q=${lastName}`)).ids
  expect(await ready()).toEqual([cancelled.id])
  await cancelled.update({ status: "Cancelled" })
  expect(await labels({ orderIds: [order.id, cancelled.id] })).toMatchObject({
    fields: {
      [order.id]: expect.stringContaining("Roman letters"),
      [cancelled.id]: expect.stringContaining("cancelled"),
    },
  })

  const edit = (input: object) => admin.try(`couriers/orders/${order.id}`, input)
  expect((await edit({ city: "London", weights: "1,5" })).body.fields).toHaveProperty("weights")
  await edit({ city: "London", weights: "1.5 + 12" })
  expect(await ready()).toEqual([order.id])
  const key = unique("key")
  const rows = await labels({ orderIds: [order.id] }, key)
  expect(rows).toMatchObject([
    { "Order reference": `${order.number}-P1`, "Weight (kg)": "1.500", City: "London" },
    {
      "Order reference": `${order.number}-P2`,
      Phone: "07700 900123",
      "Special instructions": "Side door",
    },
  ])
  expect(await labels({ orderIds: [order.id] }, key)).toEqual(rows)
  expect((await labels({ orderIds: [order.id] })).message).toContain("earlier file")
  expect(await labels({ orderIds: [order.id], again: [order.id] })).toEqual(rows)
  expect(await ready()).toEqual([])

  const file = [
    ...rows.map((row, index) => `${row["Order reference"]},1550123456789${index}`),
    `${Number(cancelled.number)},AB123456789GB`,
    "99999999,AB123456780GB",
  ]
  expect(await despatch("despatch-preview", ...file)).toMatchObject({
    orders: [{ id: order.id }],
    refused: [
      { row: 4, reason: "It has been cancelled." },
      { row: 5, reason: "No order has this number." },
    ],
  })
  expect((await order.seen()).status).toBe("Processing")
  const replies = await Promise.all(
    [1, 2].map(() => despatch("despatch-files?carrier=dpd", ...file)),
  )
  expect(replies.map(({ alreadyDone }) => alreadyDone).sort()).toEqual([0, 1])
  const url = "https://track.dpd.co.uk/search?reference=15501234567891"
  expect(await order.seen()).toMatchObject({
    status: "Shipped",
    parcels: [{ tracking: [{ number: "15501234567890" }, { carrier: "DPD", url }] }],
  })
  expect(await admin.stockOf(tin)).toEqual({ stocked: 98, reserved: 0 })
  expect(await admin.mailTo(order.shopper.email)).toMatchObject([
    {},
    { text: expect.stringContaining(url) },
  ])

  await order.update({ trackingNumber: "15501234567899" })
  expect(await despatch("despatch-files", ...file)).toMatchObject({ orders: [], alreadyDone: 1 })
})

test("a number from Medusa's screen gets its link, and a file adds a later one", async () => {
  const order = await buy([[await admin.addProduct()]])
  await admin.ship(order.id, "AB123456789GB")
  await despatch(
    "despatch-files",
    `${order.number},AB123456789GB`,
    `${order.number},H01HYA0012345678`,
  )
  expect((await order.seen()).parcels).toMatchObject([
    {
      tracking: [
        { carrier: "Royal Mail" },
        { carrier: "Evri", url: expect.stringContaining("evri.com") },
      ],
    },
  ])
  expect((await order.subjects()).slice(2)).toEqual([expect.stringMatching(/^Tracking for/)])
})

test("an option's carrier and service reach the file and the shopper, though set after the sale", async () => {
  const option = await addVan(admin, { kind: "courier", slots: [], time: "2 working days" })
  const shopper = await shopperWith([await admin.addProduct()])
  await shopper.choose({ postcode: option.postcode, deliveryId: option.id })
  const { id } = await shopper.buy(option.details)
  await admin.post(`delivery/${option.id}`, { carrier: "dhl", service: "N" })
  const rows = await labels({ orderIds: [id], format: "general" })
  await admin.post(`shop-orders/${id}`, { status: "Shipped", trackingNumber: "1234567890" })
  await option.switchOff()
  expect(rows).toMatchObject([{ Carrier: "DHL", "Service code": "N", "Weight (kg)": "0.700" }])
  expect((await shopper.order(id)).parcels).toMatchObject([{ tracking: [{ carrier: "DHL" }] }])
})

test("cold goods are labelled only for a day on which they will not wait", async () => {
  const order = await buy([[await admin.addProduct({ metadata: { temperature: "frozen" } })]])
  const week = [1, 2, 3, 4, 5, 6, 7].map((days) => new Date(Date.now() + (days + 1) * 86_400_000))
  const friday = week
    .find((day) => day.getUTCDay() === 5)
    .toISOString()
    .slice(0, 10)
  expect((await labels({ orderIds: [order.id], day: friday })).message).toContain("depot")
  expect((await labels({ orderIds: [order.id], day: "2020-01-06" })).fields).toHaveProperty("day")
})
