import type { CartAddition } from "#contracts/orders/additions"
import { toTerms } from "#features/delivery"
import type { DeliveryQuote } from "./delivery-quotes"
import { type FirstOrder, objectionsTo } from "./first-order"
import type { Goods } from "./goods"

interface AdditionQuote {
  /** The first order's own, at no charge, unless that order is closed. */
  deliveries: DeliveryQuote[]
  addition: CartAddition
}

export function quoteAddition(
  { open, ...first }: FirstOrder,
  { shop, onShelf, isExport }: Goods,
): AdditionQuote {
  if (!open)
    return {
      deliveries: [],
      addition: { ...first, delivery: null, lacksEmail: false, objections: [] },
    }
  const { option, estimate, details } = open
  const { name, kind, slot } = open.delivery
  const objections = onShelf.length > 0 ? objectionsTo(open, onShelf) : []
  const drop = objections.flatMap((objection) => objection.drop)
  const ruledOut = objections.length > 0 ? { reason: "cannot take these goods", drop } : null
  const delivery: DeliveryQuote = {
    ...{ option, joins: open, discounts: [], slot: null, listedPence: null },
    isExport: isExport && kind !== "collection",
    choice: {
      ...toTerms(option, shop.vat.standard.rate),
      ...{ name, kind, estimate, ruledOut, chargePence: ruledOut ? null : 0 },
      ...{ extras: [], shortfallPence: 0, availableFromPence: null, freeFromPence: null },
      ...{ hasSlots: false, slots: [], heldForCold: false, needsPostcode: false },
    },
  }
  return {
    deliveries: [delivery],
    addition: {
      ...first,
      delivery: { name, kind, slot, estimate },
      lacksEmail: !details.email,
      objections: [...new Set(objections.map(({ message }) => message))],
    },
  }
}
