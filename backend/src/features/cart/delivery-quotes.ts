import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeliveryChoice, DeliveryExtra, PricedSlot } from "#contracts/cart/cart"
import type { CartChoicesMade } from "#contracts/cart/stored-cart"
import { isCold } from "#contracts/catalogue/temperature"
import { penceLessVat, sum, toPence, withVat } from "#contracts/common/pence"
import { hasSlots } from "#contracts/delivery/plan"
import {
  type DeliveryOption,
  deliveryPriceAt,
  extrasFor,
  isMeantFor,
  type OfferedSlot,
  readBookings,
  toSlot,
  toTerms,
} from "#features/delivery"
import type { Shop } from "#features/settings"
import { deliveryVatRate, goodsPence, type VatRates } from "#features/vat"
import { type DiscountBasis, discountDelivery } from "./discounts"
import { toCarriedLine } from "./rules/carried-lines"
import type { OpenOrder } from "./rules/fit-addition"
import { fitOption, type Load } from "./rules/fit-option"
import { parcelFor } from "./rules/parcel"
import { type Discount, type PricedLine, toTaxedLine } from "./rules/priced-line"

export interface ShopTerms extends Shop {
  vat: VatRates
  delivery: DeliveryOption[]
}

export interface DeliveryQuote {
  option: DeliveryOption
  choice: DeliveryChoice
  discounts: Discount[]
  /** It takes the goods out of the UK, so neither they nor it bear VAT. */
  isExport: boolean
  /** The one that the shopper chose, if they can have it. */
  slot: OfferedSlot | null
  /** The price as entered, or null if a threshold, code or item waives it. */
  listedPence: number | null
  /** The order whose delivery it is, for an addition. */
  joins?: OpenOrder
}

export interface Destination {
  /** For the postcode, at its shelf price. */
  surcharges: DeliveryExtra[]
  isExport: boolean
}

export interface Wanted extends Pick<CartChoicesMade, "deliveryId" | "slotId"> {
  cartId: string | null
}

type Charge = Pick<DeliveryQuote, "discounts" | "listedPence"> & { pence: number }

/** A delivery price holds VAT at the rates of the goods, which an export does not pay. */
export function deliveryPence(pence: number, shelfLines: PricedLine[], isExport: boolean): number {
  return isExport ? penceLessVat(pence, deliveryVatRate(shelfLines.map(toTaxedLine))) : pence
}

/** Before any extras. Null while the goods come to too little. */
async function chargeFor(
  container: MedusaContainer,
  basis: DiscountBasis,
  { option, isExport }: Pick<DeliveryQuote, "option" | "isExport">,
  slotPence: number | null,
): Promise<Charge | null> {
  const taxed = basis.lines.map(toTaxedLine)
  const price = deliveryPriceAt(option, goodsPence(taxed), slotPence)
  if (!price) return null
  const isWaived = basis.lines.some(({ entry }) => entry.card.promotions.includes("freeDelivery"))
  const listed = isWaived ? 0 : toPence(withVat(price, deliveryVatRate(taxed)))
  const full = deliveryPence(listed, basis.lines, isExport)
  const discounts = await discountDelivery(container, basis, option, full)
  const pence = toPence(full / 100 - sum(discounts.map(({ pounds }) => pounds)))
  const isFree = pence === 0 && (price.pounds > 0 || price.conditional || isWaived)
  return { pence, discounts, listedPence: isFree ? null : toPence(price.pounds) }
}

interface Quoting {
  shop: ShopTerms
  basis: DiscountBasis
  destination: Destination
  load: Load
  wanted: Wanted
}

async function quoteOption(
  container: MedusaContainer,
  option: DeliveryOption,
  { shop, basis, destination, load, wanted }: Quoting,
): Promise<DeliveryQuote> {
  const isCarried = option.kind !== "collection"
  const isExport = destination.isExport && isCarried
  const { slots, ...fit } = fitOption(option, load)
  const extras = [
    ...(isCarried ? destination.surcharges : []),
    ...extrasFor(option, { grams: load.grams, isCold: load.lines.some(isCold) }),
  ].map(({ label, pence }) => ({ label, pence: deliveryPence(pence, basis.lines, isExport) }))
  const extraPence = sum(extras.map(({ pence }) => pence))

  const charges = new Map<number | null, Charge | null>()
  for (const slotPence of new Set([null, ...slots.map(({ pricePence }) => pricePence)]))
    charges.set(slotPence, await chargeFor(container, basis, { option, isExport }, slotPence))
  const penceOf = ({ pricePence }: OfferedSlot): number => charges.get(pricePence)?.pence ?? 0
  const free = slots.filter(({ unavailable }) => !unavailable)
  const chosen = free.find(({ id }) => id === wanted.slotId && option.id === wanted.deliveryId)
  const priced = chosen ?? free.toSorted((a, b) => penceOf(a) - penceOf(b))[0]
  const charge = fit.ruledOut || fit.needsPostcode ? null : charges.get(priced?.pricePence ?? null)

  const terms = toTerms(option, shop.vat.standard.rate)
  const goods = goodsPence(basis.lines.map(toTaxedLine))
  const toPriced = (slot: (typeof slots)[number]): PricedSlot => ({
    ...toSlot(slot),
    ...{ id: slot.id, unavailable: slot.unavailable, chargePence: penceOf(slot) + extraPence },
  })
  return {
    ...{ option, isExport, discounts: charge?.discounts ?? [] },
    slot: (charge && chosen) ?? null,
    listedPence: charge?.listedPence ?? null,
    choice: {
      ...{ ...terms, ...fit, extras },
      chargePence: charge ? charge.pence + extraPence : null,
      shortfallPence: fit.ruledOut ? 0 : Math.max(0, (terms.availableFromPence ?? 0) - goods),
      slots: charge ? slots.map(toPriced) : [],
    },
  }
}

/** Prices each delivery option for these goods, which are given at shelf prices. */
export async function quoteDelivery(
  container: MedusaContainer,
  shop: ShopTerms,
  basis: DiscountBasis,
  destination: Destination,
  wanted: Wanted,
): Promise<DeliveryQuote[]> {
  const { shippingProfileId } = shop.ids
  const lines = basis.lines.map((line) => toCarriedLine(line, shippingProfileId))
  const options = shop.delivery.filter((option) => isMeantFor(option, lines, shippingProfileId))
  const load = {
    ...{ lines, grams: parcelFor(basis.lines).grams, address: basis.buyer.details },
    ...{ closedDays: shop.settings.closedDays, now: new Date() },
    bookings: options.some(hasSlots) ? await readBookings(container, wanted.cartId) : [],
  }
  return Promise.all(
    options.map((option) =>
      quoteOption(container, option, { shop, basis, destination, load, wanted }),
    ),
  )
}

/** The shopper's choice while it can be had, and otherwise the shop's first that can, delivery before collection. */
export function chosenDelivery(
  quotes: DeliveryQuote[],
  wantedId: string | null,
): DeliveryQuote | null {
  const available = quotes.filter(({ choice }) => choice.chargePence !== null)
  return (
    available.find(({ option }) => option.id === wantedId) ??
    available.find(({ option }) => option.kind !== "collection") ??
    available[0] ??
    null
  )
}
