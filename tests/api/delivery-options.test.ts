import { expect, onTestFinished, test } from "vitest"
import { admin } from "../support/admin"
import { shop, unique } from "../support/shop"
import { shopperWith } from "../support/shopper"
import { Visitor } from "../support/visitor"

const FIELDS = { costPence: 399, freeFromPence: null, time: "2-3", active: true }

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
  expect(await after({ kind: "collection" })).toMatchObject({ kind: "collection", nextDay: false })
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
  [{ kind: "van" }, "A van needs at least one weekly slot"],
  [
    { districts: "Leeds" },
    '"LEEDS" is not a postcode area, district or range, such as BT, PA2 or PA20-49',
  ],
  [{ costPence: null }, "Give a cost, or a threshold from which this option is offered free"],
])("%o is refused", async (fields, message) => {
  expect(await admin.try("delivery", { name: "Van", ...FIELDS, ...fields })).toMatchObject({
    status: 400,
    body: { message },
  })
})

test("Click & Collect ignores delivery areas, and speaks of collection", async () => {
  const option = await addOption({ costPence: 0, freeFromPence: 0, kind: "collection" })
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
  expect(order).toMatchObject({ delivery: { kind: "collection" }, breakdown: { totalPence: 240 } })

  const refusal = await admin.try(`delivery/${option.id}`, undefined, "DELETE")
  expect(refusal.body.message).toContain("1 order that uses it")
  const inMedusa = `shipping-options/${option.id}`
  const zone = (await admin.get(`${inMedusa}?fields=*service_zone`)).shipping_option.service_zone
  const set = `fulfillment-sets/${zone.fulfillment_set_id}`
  for (const route of [inMedusa, `${set}/service-zones/${zone.id}`, set])
    expect((await admin.try(route, undefined, "DELETE")).body.message).toContain("deleted yet")
  await admin.ship(order.id, "SHELF-4")
  await expect.poll(() => admin.mailTo(shopper.email), { timeout: 20_000 }).toHaveLength(2)
  const [confirmation, ready] = await admin.mailTo(shopper.email)
  expect(confirmation.text).toContain("Collect from")
  expect(ready.subject).toContain("is ready to collect")
  await admin.delete(`delivery/${option.id}`)
})

test("an option keeps to its postcodes", async () => {
  const option = await addOption({
    name: "Leeds QQ1-QQ17 only",
    time: "Same day",
    carries: ["ambient"],
  })
  const shopper = await shopperWith([await admin.addProduct()])
  await shopper.choose({ deliveryId: option.id })
  const at = async (postcode: string) => {
    const { deliveryChoices, deliveryId } = await shopper.fillIn({ postcode })
    return (
      deliveryId === option.id ||
      deliveryChoices.find(({ id }) => id === option.id)?.ruledOut.reason
    )
  }
  expect([await at("QQ17 1AA"), await at("IV2 3AA")]).toEqual([true, "does not reach IV2"])
  expect(
    await admin.post(`delivery/${option.id}`, { carries: null, days: null, time: "" }),
  ).toMatchObject({ carries: null, days: null, districts: "QQ1-QQ17" })
})

test("an option made on Medusa's screen keeps to its zone, and follows a change to it", async () => {
  const [{ id: setId }] = await shop.sql("select id from fulfillment_set where type = 'shipping'")
  const [name, zones] = [unique("Zone "), `fulfillment-sets/${setId}/service-zones`]
  const within = (code: string) => ({ geo_zones: [{ type: "country", country_code: code }] })
  const { fulfillment_set: set } = await admin.post(zones, { name, ...within("fr") })
  const zoneId = set.service_zones.find((zone) => zone.name === name).id
  const { shipping_option: option } = await admin.post("shipping-options", {
    ...{ name, service_zone_id: zoneId, provider_id: "manual_manual", price_type: "flat" },
    shipping_profile_id: (await admin.shopIds()).shippingProfileId,
    type: { label: name, code: name, description: "2 days" },
    prices: [{ currency_code: "gbp", amount: 9 }],
  })
  onTestFinished(async () => void (await admin.delete(`${zones}/${zoneId}`)))
  const shopper = await shopperWith([await admin.addProduct()])
  const offered = async () =>
    (await shopper.cart()).deliveryChoices.find(({ id }) => id === option.id)
  expect(await offered()).toBeUndefined()
  await admin.post(`${zones}/${zoneId}`, within("gb"))
  expect(await offered()).toMatchObject({ chargePence: 900, carries: ["ambient"] })
})
