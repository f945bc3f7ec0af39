import { TEMPERATURES } from "#contracts/catalogue/temperature"
import { type EnteredPrice, toPence, withVat } from "#contracts/common/pence"
import { canTravelCold, carriedBy } from "#contracts/delivery/cold-chain"
import type { DeliveryTerms } from "#contracts/delivery/option"
import { DEFAULT_PLAN, type DeliveryPlan, hasSlots } from "#contracts/delivery/plan"
import { type SoldDelivery, storedPlanSchema } from "#contracts/delivery/stored"
import { saidByWording } from "#contracts/delivery/wording"
import type { PriceCondition, StoredOption } from "#medusa/tables/delivery-options"
import { describeReach, placesOf, type Reach, reaches } from "./reach"

/** One of a shipping option's prices, with the values of goods that it applies to. */
export interface DeliveryPrice extends EnteredPrice {
  fromPence: number
  upToPence: number
  conditional: boolean
}

export interface DeliveryOption
  extends
    Omit<StoredOption, "prices" | "collection" | "isSpecial" | "zones" | "plan">,
    DeliveryPlan,
    Reach {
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

/** An option that was made or reworded on Medusa's screen has only its wording to say what changed. */
export function toOption(stored: StoredOption): DeliveryOption {
  const { prices, collection, isSpecial, zones, plan: saved, ...option } = stored
  const { wording, ...plan } = storedPlanSchema.safeParse(saved).data ?? {
    ...DEFAULT_PLAN,
    wording: { name: "", time: "" },
  }
  const worded = { ...plan, ...saidByWording(plan, wording, option) }
  // By making it for those goods, the owner has said that it may carry them.
  const carriesAll = isSpecial && !saved && canTravelCold(worded)
  return {
    ...{ ...option, ...worded, ...(carriesAll && { carries: [...TEMPERATURES] }) },
    kind: collection ? "collection" : plan.kind === "van" ? "van" : "courier",
    zone: collection ? null : placesOf(zones),
    prices: (prices ?? []).map(({ conditions, ...price }) => toDeliveryPrice(price, conditions)),
  }
}

/**
 * As in Medusa, a conditional price beats the plain one, and then the lowest wins. A slot's own
 * price takes the place of any but a threshold's "free".
 */
export function deliveryPriceAt(
  option: DeliveryOption,
  goodsPence: number,
  slotPence: number | null = null,
): DeliveryPrice | null {
  const [price] = option.prices
    .filter(({ fromPence, upToPence }) => fromPence <= goodsPence && goodsPence <= upToPence)
    .sort((a, b) => Number(b.conditional) - Number(a.conditional) || a.pounds - b.pounds)
  if (!price || goodsPence < (option.minimumPence ?? 0)) return null
  const isFree = price.conditional && price.pounds === 0
  return slotPence === null || isFree ? price : { ...price, pounds: slotPence / 100 }
}

/** That of its cheapest slot, if it has slots. */
export function leastPriceAt(option: DeliveryOption, goodsPence: number): DeliveryPrice | null {
  const slotPrices = hasSlots(option) ? option.slots.map(({ pricePence }) => pricePence) : [null]
  const prices = slotPrices.flatMap((pence) => deliveryPriceAt(option, goodsPence, pence) ?? [])
  return prices.sort((a, b) => a.pounds - b.pounds)[0] ?? null
}

export function toTerms(option: DeliveryOption, standardVatRate: number): DeliveryTerms {
  const { id, name, time, kind, cutOff, coldPackPence, weightBands, maxGrams } = option
  const starts = (prices: DeliveryPrice[]): number =>
    Math.max(option.minimumPence ?? 0, Math.min(...prices.map(({ fromPence }) => fromPence)))
  const from = starts(option.prices)
  const first = leastPriceAt(option, from)
  const hasPricedSlots = hasSlots(option) && option.slots.some(({ pricePence }) => pricePence)
  const free = option.prices.filter(
    ({ pounds, conditional }) => pounds === 0 && (conditional || !hasPricedSlots),
  )
  const places = describeReach(option)
  const isDaily = DEFAULT_PLAN.dispatchDays.every((day) => option.dispatchDays.includes(day))
  return {
    ...{ id, name, time, kind, cutOff, coldPackPence, weightBands, maxGrams, places },
    ...{ dispatchDays: option.dispatchDays, parcelGrams: option.parcelGrams },
    pricePence: first ? toPence(withVat(first, standardVatRate)) : 0,
    availableFromPence: from || null,
    freeFromPence: (free.length && starts(free)) || null,
    nextDay: kind === "courier" && !places && isDaily && option.days?.most === 1,
    carries: carriedBy(option),
    hasSlots: hasSlots(option),
    demoPostcode: reaches(option, { postcode: option.demoPostcode ?? "", city: "" })
      ? option.demoPostcode
      : null,
  }
}

/** An order keeps these, so that a later change to the option does not move its dates. */
export function toSoldDelivery(
  option: DeliveryOption,
  booked: Pick<SoldDelivery, "slot" | "slotPence" | "extras"> = {
    slot: null,
    slotPence: null,
    extras: [],
  },
): SoldDelivery {
  const { id: optionId, name, time, kind, parcelGrams, carrier, service } = option
  const { dispatchDays, cutOff, days, saturdays } = option
  return {
    ...{ optionId, name, time, kind, parcelGrams, carrier, service, ...booked },
    timing: { dispatchDays, cutOff, days, saturdays },
  }
}
