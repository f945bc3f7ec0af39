import { formatPence, formatRoundPence } from "#contracts/common/money"
import { toPence, withVat } from "#contracts/common/pence"
import type { Settings } from "#contracts/settings/inputs"
import { type DeliveryOption, deliveryPriceAt } from "./delivery-option"

export interface ChargeTerms {
  /** Those that can carry the goods. */
  options: DeliveryOption[]
  areas: Settings["areas"]
  /** The most that a charge entered without VAT can bear. */
  vatRate: number
}

/** The least charge from one value of goods until the next step's. Null where no option can be had. */
interface Step {
  fromPence: number
  pence: number | null
}

const NOT_DELIVERING = "We are not delivering at the moment"

function stepsOf(options: DeliveryOption[], vatRate: number): Step[] {
  const edges = options.flatMap(({ prices }) =>
    prices.flatMap(({ fromPence, upToPence }) => [fromPence, upToPence + 1]),
  )
  return [...new Set(edges)]
    .filter(Number.isFinite)
    .sort((a, b) => a - b)
    .map((fromPence) => {
      const prices = options.flatMap((option) => deliveryPriceAt(option, fromPence) ?? [])
      const charges = prices.map((price) => toPence(withVat(price, vatRate)))
      return { fromPence, pence: charges.length > 0 ? Math.min(...charges) : null }
    })
    .filter(({ pence }, index, all) => pence !== (all[index - 1]?.pence ?? null))
}

function charge(pence: number | null): string {
  if (pence === null) return "not offered"
  return pence === 0 ? "free" : formatPence(pence)
}

/** "£4.99, free over £50" or "free (minimum order £50)". Null if there is no option. */
function describe(options: DeliveryOption[], vatRate: number): string | null {
  const [first, ...later] = stepsOf(options, vatRate)
  if (!first) return null
  const minimum = first.fromPence > 1 ? ` (minimum order ${formatRoundPence(first.fromPence)})` : ""
  // A price for "more than £50" starts at £50.01.
  const over = (pence: number): string => formatRoundPence(pence % 100 === 1 ? pence - 1 : pence)
  return [
    charge(first.pence) + minimum,
    ...later.map(({ fromPence, pence }) => `${charge(pence)} over ${over(fromPence)}`),
  ].join(", ")
}

function chargesOf({ options, areas, vatRate }: ChargeTerms): {
  delivery: string | null
  collection: string | null
  surchargePence: number
} {
  const carried = options.filter(({ collection }) => !collection)
  const collected = options.filter(({ collection }) => collection)
  const served = areas.filter(({ excluded }) => !excluded)
  return {
    delivery: describe(carried, vatRate),
    collection: describe(collected, vatRate),
    surchargePence: Math.max(0, ...served.map(({ surchargePence }) => surchargePence)),
  }
}

/** The charge that an order cannot avoid, in one line for the top of every page. */
export function briefCharge(terms: ChargeTerms): string {
  const { delivery, collection, surchargePence } = chargesOf(terms)
  if (!delivery) return collection ? `Collection only: ${collection}` : NOT_DELIVERING
  return `Delivery ${delivery}${surchargePence > 0 ? ". Some postcodes cost more" : ""}`
}

/** Sentences for beside a price, the charge first. `isWaived` is for a product that makes its order travel free. */
export function chargeNotes(terms: ChargeTerms, isWaived: boolean): string[] {
  const options = terms.options.map((option) => ({
    ...option,
    prices: option.prices.map((price) => (isWaived ? { ...price, pounds: 0 } : price)),
  }))
  const { delivery, collection, surchargePence } = chargesOf({ ...terms, options })
  if (!delivery)
    return [
      collection ? `Collection only: ${collection}.` : "We are not delivering this at the moment.",
    ]
  return [
    `Delivery ${delivery}${isWaived ? " with this product in your order" : ""}.`,
    ...(surchargePence > 0
      ? [`Some postcodes cost up to ${formatPence(surchargePence)} more.`]
      : []),
    ...(collection ? [`Collection ${collection}.`] : []),
  ]
}
