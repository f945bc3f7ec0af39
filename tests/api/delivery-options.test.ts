import { expect, onTestFinished, test } from "vitest"
import { admin } from "../support/admin"
import { unique } from "../support/shop"
import { shopperWith } from "../support/shopper"
import { Visitor } from "../support/visitor"

const FIELDS = { costPence: 399, freeFromPence: null, time: "2-3", active: true, collection: false }

async function addOption(fields: object = {}) {
  const option = await admin.post("delivery", { name: unique("Van "), ...FIELDS, ...fields })
  onTestFinished(async () => void (await admin.try(`delivery/${option.id}`, undefined, "DELETE")))
  return option
}

test("the cart follows each change to an option", async () => {
  const { id } = await addOption()
  const shopper = await shopperWith([await admin.addProduct({ price: 20 })])
  const after = async (change: object) => {
    await admin.post(`delivery/${id}`, change)
    return (await shopper.cart()).deliveryChoices.find((choice) => choice.id === id)
  }
  expect(await after({ costPence: 599 })).toMatchObject({
    chargePence: 599,
    time: "2-3 working days",
  })
  expect(await after({ freeFromPence: 2000 })).toMatchObject({ chargePence: 0, pricePence: 599 })
  expect(await after({ freeFromPence: null })).toMatchObject({ chargePence: 599 })
  expect(await after({ active: false })).toBeUndefined()
  expect(await after({ active: true, time: "1" })).toMatchObject({ time: "1 working day" })
  expect(await after({ collection: true })).toMatchObject({ collection: true, nextDay: false })
  await admin.delete(`delivery/${id}`)
  expect((await shopper.cart()).deliveryChoices.map((choice) => choice.id)).not.toContain(id)
})

test("the charge beside a price, and at the top of a listing, follows the options", async () => {
  const { slug } = await admin.addProduct()
  await addOption({ costPence: 149, freeFromPence: 1500 })
  await expect
    .poll(async () => (await new Visitor().open(`/product/${slug}`)).html)
    .toMatch(/<h1.*Delivery £1\.49, free over £15\..*Add to Cart/s)
  expect((await new Visitor().open("/products/all")).html).toContain(
    "Delivery £1.49, free over £15",
  )
})

test("an option that exists only from a threshold stays so when edited", async () => {
  const option = await addOption({ costPence: null, freeFromPence: 7000 })
  await admin.post(`delivery/${option.id}`, { ...option, freeFromPence: 8000 })
  const { deliveryChoices } = await (await shopperWith([await admin.addProduct()])).cart()
  expect(deliveryChoices.find(({ id }) => id === option.id)).toMatchObject({
    chargePence: null,
    availableFromPence: 8000,
  })
})

test.each([
  [{ name: " " }, "Name is required"],
  [{ costPence: -1 }, "Cost cannot be negative"],
  [{ costPence: "free" }, "Cost must be an amount in pounds and pence"],
  [{ costPence: null }, "Give a cost, or a threshold from which this option is offered free"],
])("%o is refused", async (fields, message) => {
  expect(await admin.try("delivery", { name: "Van", ...FIELDS, ...fields })).toMatchObject({
    status: 400,
    body: { message },
  })
})

test("Click & Collect ignores delivery areas, and speaks of collection", async () => {
  const option = await addOption({ costPence: 0, freeFromPence: 0, collection: true })
  const shopper = await shopperWith([await admin.addProduct({ price: 2.4 })])
  await shopper.chooseDelivery(option.name)
  const areas = [
    { name: "Shetland", districts: "ZE", excluded: true, surchargePence: 0 },
    { name: "Orkney", districts: "KW15-17", excluded: false, surchargePence: 900 },
  ]
  const order = await admin.withSetting("areas", areas, async () => {
    expect((await shopper.fillIn({ postcode: "KW15 1AA" })).breakdown.totalPence).toBe(240)
    return shopper.buy({ postcode: "ZE1 0AA" })
  })
  expect(order).toMatchObject({ delivery: { collection: true }, breakdown: { totalPence: 240 } })

  const refusal = await admin.try(`delivery/${option.id}`, undefined, "DELETE")
  expect(refusal.body.message).toContain("1 order that uses it")
  await admin.ship(order.id, "SHELF-4")
  await expect.poll(() => admin.mailTo(shopper.email), { timeout: 20_000 }).toHaveLength(2)
  const [confirmation, ready] = await admin.mailTo(shopper.email)
  expect(confirmation.text).toContain("Collect from")
  expect(ready.subject).toContain("is ready to collect")
  await admin.delete(`delivery/${option.id}`)
})
