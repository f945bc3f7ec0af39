import { expect, onTestFinished, test } from "vitest"
import { formatSlot } from "../../backend/src/contracts/delivery/slot"
import { admin } from "../support/admin"
import { addVan, chooseSlot, everyDay, raceForSlot, slotsFor } from "../support/delivery"
import { newOrder, TestOrder } from "../support/orders"
import { ADDRESS, Shopper, shopperWith } from "../support/shopper"
import { addBatched, inDays } from "../support/stock"
import { stripe } from "../support/stripe"

const tin = await admin.addProduct({ price: 10 })

async function vanWith(slots: object[], more: object = {}) {
  const van = await addVan(admin, { slots, ...more })
  onTestFinished(async () => void (await van.switchOff()))
  return van
}

test("20 shoppers racing for 3 places get 3, and a place that is not paid for is freed", async () => {
  const van = await vanWith(everyDay({ capacity: 3 }))
  const shoppers = await Promise.all(Array.from({ length: 20 }, () => shopperWith([tin])))
  const { slot, winners, refusals } = await raceForSlot(shoppers, van)
  expect(winners).toHaveLength(3)
  expect(refusals).toEqual(Array(17).fill(expect.stringContaining(formatSlot(slot))))

  const [payer, leaver, changer] = winners
  const [second, third, fourth] = shoppers.filter(
    (one) => !winners.some(({ shopper }) => shopper === one),
  )
  expect(await second.cart()).toMatchObject({
    slot: null,
    slotLost: expect.stringContaining("is now full"),
  })
  expect(await payer.shopper.openPage(van.details)).toBe(payer.pageId)
  expect((await payer.shopper.buy(van.details)).delivery.slot).toMatchObject({ day: slot.day })

  await changer.shopper.add(tin)
  await second.openPage(van.details)
  expect((await third.tryCheckout(van.details)).status).toBe(400)
  await stripe.api.checkout.sessions.expire(leaver.pageId)
  await expect.poll(async () => (await third.cart()).slot?.id).toBe(slot.id)
  await third.openPage(van.details)
  expect((await fourth.cart()).slot).toBeNull()
})

test("a slot is priced, confirmed and moved, for no more money, and cancelling frees it", async () => {
  const evenings = everyDay({ from: "18:00", to: "20:00", pricePence: 450 })
  const van = await vanWith([...everyDay({ capacity: 1 }), ...evenings])
  const shopper = await shopperWith([tin])
  const slots = await slotsFor(shopper, van)
  const [first, second] = slots.filter(({ from }) => from === "10:00")
  const evening = slots.find(({ from }) => from === "18:00")
  expect([first.chargePence, evening.chargePence]).toEqual([300, 450])
  expect((await shopper.tryCheckout(van.details)).body.fields).toEqual({
    slotId: `Please choose a time for ${van.name}.`,
  })
  await shopper.choose({ deliveryId: van.id, slotId: first.id })
  expect(Object.keys((await shopper.tryCheckout({ postcode: van.postcode })).body.fields)).toEqual([
    "phone",
  ])
  const order = new TestOrder((await shopper.buy(van.details)).id, shopper)

  const move = (who: Shopper, { id }, more = {}) =>
    who.try(`orders/${order.id}/slots`, { slotId: id, ...more })
  await admin.post(`delivery/${van.id}`, { costPence: 350 })
  expect((await move(new Shopper(), second)).status).toBe(404)
  expect((await move(shopper, evening)).body.message).toContain("costs more")
  for (let press = 0; press < 2; press++)
    expect((await move(shopper, second, { slotBefore: first.id })).status).toBeLessThan(300)
  expect((await order.try("slots", { slotId: evening.id, slotBefore: first.id })).status).toBe(409)

  const byPhone = { details: { ...ADDRESS, ...van.details }, deliveryId: van.id, payment: "cash" }
  const take = async ({ id }) =>
    admin.try("shop-orders", await newOrder([[tin]], { ...byPhone, slotId: id }, new Shopper()))
  expect([(await take(second)).status, (await take(first)).status]).toEqual([400, 200])
  expect((await move(shopper, first)).body.message).toContain("has just been taken")
  expect(await order.do("slots", { slotId: evening.id })).toMatchObject({
    slot: { from: "18:00" },
    totalPence: 1300,
  })
  const mails = await admin.mailTo(shopper.email)
  expect(mails.map(({ text }) => text)).toEqual(
    [first, second, evening].map((slot) => expect.stringContaining(formatSlot(slot))),
  )

  const elsewhere = {
    first_name: "A",
    last_name: "B",
    address_1: "1 Road",
    city: "Inverness",
    postal_code: "IV2 3AA",
    country_code: "gb",
  }
  expect(
    (await admin.try(`orders/${order.id}`, { shipping_address: elsewhere })).body.message,
  ).toContain("does not reach IV2 3AA")
  await order.do("slots", { slotId: second.id })
  await order.update({ status: "Cancelled" })
  expect((await take(second)).status).toBe(200)
})

test("no slot is booked or moved past the date of the goods, or into a closed day", async () => {
  const van = await vanWith(everyDay())
  const tofu = await addBatched([["SOON", 5, 8]])
  const shopper = await shopperWith([tofu])
  const booked = await chooseSlot(shopper, van)
  await admin.post(`delivery/${van.id}`, { closedDays: [booked.day] })
  expect((await shopper.tryCheckout(van.details)).body.message).toContain("can no longer be booked")
  await chooseSlot(shopper, van)
  const lastOpen = (slots) => slots.findLast(({ unavailable }) => !unavailable).day
  const [offered, date] = [await slotsFor(shopper, van), (await shopper.cart()).lines[0].date.day]
  const order = new TestOrder((await shopper.buy(van.details)).id, shopper)
  const { slots } = await shopper.get(`orders/${order.id}/slots`)
  expect([lastOpen(offered), lastOpen(slots)]).toEqual([date, date])
  expect((await order.try("slots", { slotId: slots.at(-1).id })).body.message).toContain(
    "out of date",
  )
  await admin.post(`stock/${tofu.packId}/receipts`, {
    code: "LATER",
    quantity: 1,
    kind: "useBy",
    day: inDays(40),
  })
  expect(await order.do("slots", { slotId: slots.at(-1).id })).toMatchObject({
    concerns: [],
    lines: [{ batches: [expect.stringContaining("LATER")] }],
  })
})
