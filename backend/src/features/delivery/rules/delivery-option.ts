import { type EnteredPrice, toPence, withVat } from "#contracts/common/pence"
import type { DeliveryTerms } from "#contracts/delivery/option"
import type { PriceCondition, StoredOption } from "#medusa/tables/delivery-options"

/** One of a shipping option's prices, with the values of goods that it applies to. */
export interface DeliveryPrice extends EnteredPrice {
  fromPence: number
  upToPence: number
  conditional: boolean
}

export interface DeliveryOption extends Omit<StoredOption, "prices"> {
  prices: DeliveryPrice[]
}

/** Turns Medusa's conditions on a cart's item total into a range of whole pence. */
export function toDeliveryPrice(price: EnteredPrice, conditions: PriceCondition[]): DeliveryPrice {
  const bounds = (offsets: Record<string, number>): number[] =>
    conditions.flatMap(({ operator, pounds }) => {
      const offset = offsets[operator]
      return offset === undefined ? [] : [toPence(pounds) + offset]
    })
  return {
    ...price,
    fromPence: Math.max(0, ...bounds({ gte: 0, gt: 1, eq: 0 })),
    upToPence: Math.min(Infinity, ...bounds({ lte: 0, lt: -1, eq: 0 })),
    conditional: conditions.length > 0,
  }
}

/** As in Medusa, a conditional price beats the plain one, and then the lowest wins. */
export function deliveryPriceAt(option: DeliveryOption, goodsPence: number): DeliveryPrice | null {
  const fitting = option.prices
    .filter(({ fromPence, upToPence }) => fromPence <= goodsPence && goodsPence <= upToPence)
    .sort((a, b) => Number(b.conditional) - Number(a.conditional) || a.pounds - b.pounds)
  return fitting[0] ?? null
}

/** Reads "3-5 working days", "2 days" or "Next working day" as a range of working days. */
export function readDeliveryDays(time: string): { least: number; most: number } | null {
  if (/\bnext\b.{0,10}\bday\b/i.test(time)) return { least: 1, most: 1 }
  const [, least, most] =
    /\b(?<![:.])(\d{1,2})(?:\s*(?:-|–|to)\s*(\d{1,2}))?\s*(?:(?:working|business) )?(?:days?\b|$)/i.exec(
      time,
    ) ?? []
  return least ? { least: Number(least), most: Math.max(Number(least), Number(most ?? 0)) } : null
}

export function toTerms(option: DeliveryOption, standardVatRate: number): DeliveryTerms {
  const from = Math.min(...option.prices.map(({ fromPence }) => fromPence))
  const first = deliveryPriceAt(option, from)
  const free = option.prices.filter(({ pounds }) => pounds === 0).map(({ fromPence }) => fromPence)
  return {
    id: option.id,
    name: option.name,
    time: option.time,
    pricePence: first ? toPence(withVat(first, standardVatRate)) : 0,
    availableFromPence: from || null,
    freeFromPence: (free.length && Math.min(...free)) || null,
    collection: option.collection,
    nextDay: !option.collection && readDeliveryDays(option.time)?.most === 1,
  }
}
