import { expect, it } from "vitest"
import type { DeliveryShown } from "#contracts/cart/stored-cart"
import { describeDeliveryChange, followDelivery } from "./delivery-change"

interface Moment {
  goods: number
  surcharge?: number
  withdrawn?: string
}

function quoteAt({ goods, surcharge = 0, withdrawn }: Moment, wantedId: string | null) {
  const option = (id: string, pricePence: number, freeFromPence: number | null) => {
    const availableFromPence = pricePence ? null : freeFromPence
    const shortfallPence = Math.max(0, (availableFromPence ?? 0) - goods)
    const pence = goods >= (freeFromPence ?? Infinity) ? 0 : pricePence
    return {
      ...{ id, name: id, time: "", nextDay: false, kind: "courier", estimate: null },
      extras: surcharge ? [{ label: "surcharge for the islands", pence: surcharge }] : [],
      ...{ pricePence, freeFromPence, availableFromPence, shortfallPence },
      chargePence: shortfallPence ? null : pence + surcharge,
    }
  }
  const deliveryChoices = [
    option("Standard", 499, 6000),
    option("Express", 799, null),
    option("Saver", 0, 5000),
  ].filter(({ id }) => id !== withdrawn)
  const open = deliveryChoices.filter(({ chargePence }) => chargePence !== null)
  return {
    deliveryChoices,
    deliveryId: (open.find(({ id }) => id === wantedId) ?? open[0]).id,
    goodsPence: goods,
  }
}

/** What the shopper is told at each look at the cart. */
function told(wantedId: string | null, ...moments: Moment[]) {
  let shown: DeliveryShown | null = null
  return moments.map((moment) => {
    const quoted = quoteAt(moment, wantedId)
    shown = followDelivery(shown, quoted, wantedId)
    return describeDeliveryChange(shown, quoted, wantedId)?.message
  })
}

it("says when the chosen option is lost, for as long as it is, and when it is back", () => {
  const lost = "Saver needs £50 of goods and you are £0.76 short, so we have switched to Standard."
  expect(
    told(
      "Saver",
      { goods: 5003 },
      { goods: 4924 },
      { goods: 4924, surcharge: 600 },
      { goods: 5100, surcharge: 600 },
    ),
  ).toEqual([
    undefined,
    `${lost} Delivery was free and is now £4.99.`,
    `${lost} Delivery was free and is now £10.99.`,
    "Saver is available again, so we have switched back to it. Delivery was £10.99 and is now £6.00.",
  ])
})

it("says why the same option costs more, and nothing when it costs less", () => {
  expect(
    told(null, { goods: 6200 }, { goods: 5580 }, { goods: 5580, surcharge: 600 }, { goods: 6000 }),
  ).toEqual([
    undefined,
    "Standard was free and is now £4.99. It is free from £60 of goods, and you are £4.20 short.",
    "Standard was £4.99 and is now £10.99. That includes a £6.00 surcharge for the islands.",
    undefined,
  ])
})

it.each(["Standard", null])(
  "names an option that is withdrawn, if the choice was %s",
  (wantedId) => {
    expect(told(wantedId, { goods: 100 }, { goods: 100, withdrawn: "Standard" })[1]).toBe(
      "Standard is no longer offered for this order, so we have switched to Express. Delivery was £4.99 and is now £7.99.",
    )
  },
)

it("explains a choice that cannot be had, though no charge was ever shown for it", () => {
  expect(told("Saver", { goods: 4000 })).toEqual([
    "Saver needs £50 of goods and you are £10.00 short, so we have switched to Standard. It is £4.99.",
  ])
})
