import { randomInt } from "node:crypto"
import { unique } from "./shop"

export const PHONE_NUMBER = "07700 900123"

/** Each day at this time, until the evening before. */
export function everyDay(slot: object = {}) {
  return [0, 1, 2, 3, 4, 5, 6].map((weekday) => ({
    ...{ weekday, from: "10:00", to: "12:00", capacity: 5, pricePence: null },
    ...{ cutOffDaysBefore: 1, cutOff: "18:00", ...slot },
  }))
}

/** It reaches one district that does not exist, so no other test's shopper can have it. */
export async function addVan(admin, fields: object = {}) {
  const letter = () => String.fromCharCode(65 + randomInt(26))
  const district = `${"QVX"[randomInt(3)]}${letter()}${randomInt(1, 100)}`
  const van = await admin.post("delivery", {
    ...{ name: unique("Van "), time: "", costPence: 300, freeFromPence: null, active: true },
    ...{ kind: "van", districts: district, slots: everyDay(), slotsOnBankHolidays: true },
    ...fields,
  })
  const postcode = `${district} 1AA`
  return {
    ...van,
    postcode,
    /** What the checkout needs besides the usual address. */
    details: { postcode, phone: PHONE_NUMBER },
    switchOff: () => admin.post(`delivery/${van.id}`, { active: false }),
  }
}

/** The slots that the shopper's cart is offered, less the first two, which could close during a test. */
export async function slotsFor(shopper, van) {
  const { deliveryChoices } = await shopper.choose({ postcode: van.postcode, deliveryId: van.id })
  return deliveryChoices.find(({ id }) => id === van.id).slots.slice(2)
}

export async function chooseSlot(shopper, van, index = 0) {
  const slot = (await slotsFor(shopper, van))[index]
  await shopper.choose({ deliveryId: van.id, slotId: slot.id })
  return slot
}

/** Each asks to pay for the same slot at the same moment. */
export async function raceForSlot(shoppers, van) {
  const [slot] = await slotsFor(shoppers[0], van)
  const quotes = await Promise.all(
    shoppers.map(async (shopper) => {
      await shopper.choose({ deliveryId: van.id, slotId: slot.id })
      return (await shopper.fillIn(van.details)).quoteId
    }),
  )
  const replies = await Promise.all(
    shoppers.map((shopper, index) => shopper.try("payments", { quoteId: quotes[index] })),
  )
  const winners = replies.flatMap(({ body }, index) =>
    body.paymentUrl ? { shopper: shoppers[index], pageId: body.paymentUrl.split("/").at(-1) } : [],
  )
  const refusals = replies.flatMap(({ body }) => (body.paymentUrl ? [] : body.fields?.slotId))
  return { slot, winners, refusals }
}
