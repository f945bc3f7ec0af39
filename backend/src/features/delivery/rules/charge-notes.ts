import { formatPence, formatRoundPence } from "#contracts/common/money"
import { toPence, withVat } from "#contracts/common/pence"
import { formatKg, hasSlots } from "#contracts/delivery/plan"
import type { Settings } from "#contracts/settings/inputs"
import { type DeliveryOption, leastPriceAt } from "./delivery-option"
import { describeReach } from "./reach"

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
  const edges = options.flatMap(({ prices, minimumPence }) => [
    minimumPence ?? 0,
    ...prices.flatMap(({ fromPence, upToPence }) => [fromPence, upToPence + 1]),
  ])
  return [...new Set(edges)]
    .filter(Number.isFinite)
    .sort((a, b) => a - b)
    .map((fromPence) => {
      const prices = options.flatMap((option) => leastPriceAt(option, fromPence) ?? [])
      const charges = prices.map((price) => toPence(withVat(price, vatRate)))
      return { fromPence, pence: charges.length > 0 ? Math.min(...charges) : null }
    })
    .filter(({ pence }, index, all) => pence !== (all[index - 1]?.pence ?? null))
}

function charge(pence: number | null): string {
  if (pence === null) return "not offered"
  return pence === 0 ? "free" : formatPence(pence)
}

function hasPricedSlots(option: DeliveryOption): boolean {
  return hasSlots(option) && new Set(option.slots.map(({ pricePence }) => pricePence)).size > 1
}

/** "£4.99, free over £50" or "free (minimum order £50)". Null if there is no option. */
function describe(options: DeliveryOption[], vatRate: number): string | null {
  const [first, ...later] = stepsOf(options, vatRate)
  if (!first) return null
  const minimum = first.fromPence > 1 ? ` (minimum order ${formatRoundPence(first.fromPence)})` : ""
  // A price for "more than £50" starts at £50.01.
  const over = (pence: number): string => formatRoundPence(pence % 100 === 1 ? pence - 1 : pence)
  return [
    (options.some(hasPricedSlots) && first.pence ? "from " : "") + charge(first.pence) + minimum,
    ...later.map(({ fromPence, pence }) => `${charge(pence)} over ${over(fromPence)}`),
  ].join(", ")
}

/** What only some postcodes can have is never given as the price for everyone. */
function chargesOf({ options, areas, vatRate }: ChargeTerms): {
  delivery: string | null
  local: string | null
  collection: string | null
  surchargePence: number
} {
  const carried = options.filter(({ kind }) => kind !== "collection")
  const local = carried.filter(describeReach)
  const served = areas.filter(({ excluded }) => !excluded)
  return {
    delivery: describe(
      carried.filter((option) => !local.includes(option)),
      vatRate,
    ),
    local: describe(local, vatRate),
    collection: describe(
      options.filter(({ kind }) => kind === "collection"),
      vatRate,
    ),
    surchargePence: Math.max(0, ...served.map(({ surchargePence }) => surchargePence)),
  }
}

/** The charge that an order cannot avoid, in one line for the top of every page. */
export function briefCharge(terms: ChargeTerms, forColdGoods: ChargeTerms[] = []): string {
  const { delivery, local, collection, surchargePence } = chargesOf(terms)
  if (!delivery && !local) return collection ? `Collection only: ${collection}` : NOT_DELIVERING
  const line = delivery ? `Delivery ${delivery}` : `Local delivery ${local}`
  const leavesOutCold = forColdGoods.some((cold) => {
    const charges = chargesOf(cold)
    const hasFee = cold.options.some(({ coldPackPence }) => coldPackPence > 0)
    return hasFee || (delivery ? charges.delivery !== delivery : charges.local !== local)
  })
  return `${line}${leavesOutCold ? ", except cold goods" : ""}${surchargePence > 0 ? ". Some postcodes cost more" : ""}`
}

function extraNotes(options: DeliveryOption[], isCold: boolean): string[] {
  const fees = options.map(({ coldPackPence }) => (isCold ? coldPackPence : 0))
  const fee = Math.max(0, ...fees)
  const bands = options.flatMap(({ weightBands }) =>
    weightBands.filter(({ extraPence }) => extraPence),
  )
  const lightest = Math.min(...bands.map(({ overGrams }) => overGrams))
  return [
    ...(fee
      ? [
          `Cold packing adds ${new Set(fees).size > 1 ? "up to " : ""}${formatPence(fee)} to an order.`,
        ]
      : []),
    ...(bands.length ? [`Orders over ${formatKg(lightest)} can cost more.`] : []),
  ]
}

/** Sentences for beside a price, the charge first. `isWaived` is for a product that makes its order travel free. */
export function chargeNotes(
  terms: ChargeTerms,
  { isWaived, isCold }: { isWaived: boolean; isCold: boolean },
): string[] {
  const options = terms.options.map((option) => ({
    ...option,
    slots: isWaived ? [] : option.slots,
    prices: option.prices.map((price) => (isWaived ? { ...price, pounds: 0 } : price)),
  }))
  const { delivery, local, collection, surchargePence } = chargesOf({ ...terms, options })
  const extras = extraNotes(options, isCold)
  if (!delivery && !local)
    return collection
      ? [`Collection only: ${collection}.`, ...extras]
      : ["We are not delivering this at the moment."]
  const waiver = isWaived ? " with this product in your order" : ""
  return [
    ...(delivery ? [`Delivery ${delivery}${waiver}.`] : []),
    ...(local
      ? [`Local delivery${delivery ? "" : " only:"} ${local}${delivery ? "" : waiver}.`]
      : []),
    ...extras,
    ...(surchargePence > 0
      ? [`Some postcodes cost up to ${formatPence(surchargePence)} more.`]
      : []),
    ...(collection ? [`Collection ${collection}.`] : []),
  ]
}
