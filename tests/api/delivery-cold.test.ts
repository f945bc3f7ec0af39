import { expect, onTestFinished, test } from "vitest"
import { londonClock } from "../../backend/src/contracts/common/dates"
import { admin } from "../support/admin"
import { TestOrder } from "../support/orders"
import { shop, unique } from "../support/shop"
import { Shopper, shopperWith } from "../support/shopper"

const rice = await admin.addProduct({ price: 60 })
const prawns = await admin.addProduct({ price: 8, metadata: { temperature: "frozen" } })
const named = (cart, name: string) => cart.deliveryChoices.find((choice) => choice.name === name)

async function addCourier(fields: object) {
  const option = await admin.post("delivery", {
    ...{ name: unique("Courier "), time: "1", costPence: 600, freeFromPence: null, active: true },
    ...{ districts: "QC1", ...fields },
  })
  onTestFinished(async () => void (await admin.post(`delivery/${option.id}`, { active: false })))
  return option
}

test("neither a threshold nor a code moves frozen goods to a slow option", async () => {
  const shopper = await shopperWith([rice])
  await shopper.chooseDelivery("Free Delivery")
  await shopper.add(prawns)
  const cart = await shopper.cart()
  const ruledOut = {
    reason: `cannot carry frozen goods: ${prawns.name}`,
    drop: [{ packId: prawns.packId, keep: 0 }],
  }
  for (const name of ["Standard Delivery", "Free Delivery"])
    expect(named(cart, name)).toMatchObject({ chargePence: null, ruledOut })
  const express = named(cart, "Express Delivery").id
  expect(cart).toMatchObject({ deliveryId: express, breakdown: { deliveryPence: 799 } })
  expect(cart.deliveryChange.message).toContain(prawns.name)
  expect(await shopper.choose({ addCode: "FREESHIP" })).toMatchObject({
    deliveryId: express,
    breakdown: { deliveryPence: 0 },
  })
  await shopper.add(prawns, 0, "set")
  expect((await shopper.cart()).deliveryId).toBe(named(cart, "Free Delivery").id)
})

test("fees outlast a code, and a cold order is not shipped into a closed day unasked", async () => {
  const option = await addCourier({
    coldPackPence: 250,
    weightBands: [{ overGrams: 500, extraPence: 100 }],
  })
  const shopper = await shopperWith([rice], [prawns])
  await shopper.choose({ deliveryId: option.id, addCode: "FREESHIP" })
  const details = { postcode: "QC1 1AA", firstName: "美", lastName: "陈", note: "Side door" }
  expect(Object.keys((await shopper.tryCheckout(details)).body.fields)).toEqual(["romanName"])
  const { id, breakdown, personal } = await shopper.buy({ ...details, romanName: "Mei Chen" })
  expect([breakdown.deliveryPence, personal.note]).toEqual([350, "Side door"])
  const [mail] = await admin.mailTo(personal.email)
  const invoice = await admin.get(`shop-orders/${id}/documents/${personal.documents[0].number}`)
  for (const told of [mail.text, invoice])
    expect(told.replace(/\s+/g, " ")).toContain("a £2.50 cold-pack fee and a £1.00 charge")
  expect((await new Shopper().get(`orders/${id}`)).delivery.extras).toEqual([])

  const order = new TestOrder(id, shopper)
  const ahead = [1, 2, 3].map((days) => londonClock(new Date(Date.now() + days * 82_800_000)).day)
  await admin.withSetting("closedDays", ahead, async () => {
    await shopper.cart()
    const items = [await order.itemOf(prawns)]
    await admin.post(`orders/${id}/fulfillments`, { items })
    const [parcel] = (await order.inMedusa()).fulfillments
    for (const refusal of [
      await order.try("", { status: "Shipped" }),
      await admin.try(`orders/${id}/fulfillments/${parcel.id}/shipments`, { items }),
    ])
      expect(refusal.body.message).toMatch(/could wait in the courier's depot.*Send it on/)
    expect(await order.update({ status: "Shipped", coldChecked: true })).toMatchObject({
      status: "Shipped",
    })
  })
})

test("ordinary goods go with those of another shipping profile, by that profile's option", async () => {
  const { shipping_profile: profile } = await admin.post("shipping-profiles", {
    name: unique("Frozen "),
    type: "custom",
  })
  const option = await addCourier({})
  await admin.post(`shipping-options/${option.id}`, { shipping_profile_id: profile.id })
  const ice = await admin.addProduct({ shipping_profile_id: profile.id })
  const shopper = await shopperWith([rice])
  expect(named(await shopper.cart(), option.name)).toBeUndefined()
  await shopper.add(ice)
  expect(named(await shopper.cart(), "Standard Delivery").ruledOut.reason).toBe(
    `is not offered for ${ice.name}`,
  )
  expect((await shopper.tryCheckout()).body.message).toContain(
    "We have no delivery option for this cart",
  )
  const order = new TestOrder((await shopper.buy({ postcode: "QC1 1AA" })).id, shopper)
  expect(await order.update({ status: "Shipped" })).toMatchObject({
    deliveryName: option.name,
    concerns: [],
  })
  expect(
    await shop.sql(
      "select from order_record where order_id = $1 and progress -> 'fault' = 'null'",
      [order.id],
    ),
  ).toHaveLength(1)
})
