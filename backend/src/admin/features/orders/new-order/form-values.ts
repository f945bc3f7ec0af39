import type { CartView, DeliveryChoice } from "#contracts/cart/cart"
import { type CheckoutDetails, eachDetail } from "#contracts/checkout/details"
import type { NewOrder, OrderDraft } from "#contracts/orders/inputs"
import { DEFAULT_DAYS_TO_PAY } from "#contracts/orders/steps"
import { readWholeNumber } from "../../../lib/whole-number"

/** The details are at the top level, where the server names the ones at fault. */
export interface OrderValues extends CheckoutDetails {
  customerId: string | null
  lines: { packId: string; name: string; quantity: string }[]
  deliveryId: string | null
  slotId: string | null
  codes: string
  usePoints: boolean
  allowSubstitutes: boolean
  payment: NewOrder["payment"]
  daysToPay: string
}

export function toValues(draft?: OrderDraft): OrderValues {
  return {
    ...eachDetail((field) => draft?.details?.[field] ?? ""),
    customerId: draft?.customerId ?? null,
    lines:
      draft?.lines.map(({ packId, quantity }) => ({
        packId,
        name: "An item that is not on sale",
        quantity: String(quantity),
      })) ?? [],
    deliveryId: draft?.deliveryId ?? null,
    slotId: draft?.slotId ?? null,
    codes: draft?.codes.join(", ") ?? "",
    usePoints: false,
    allowSubstitutes: false,
    payment: "link",
    daysToPay: String(DEFAULT_DAYS_TO_PAY),
  }
}

export function toDraft(values: OrderValues): OrderDraft {
  const { customerId, deliveryId, slotId, usePoints, allowSubstitutes } = values
  return {
    ...{ customerId, deliveryId, slotId, usePoints, allowSubstitutes },
    details: eachDetail((field) => values[field]),
    lines: values.lines.map(({ packId, quantity }) => ({
      packId,
      quantity: readWholeNumber(quantity),
    })),
    codes: values.codes
      .split(",")
      .map((code) => code.trim())
      .filter(Boolean),
  }
}

export function deliveryOf(quote?: CartView): DeliveryChoice | undefined {
  return quote?.deliveryChoices.find(({ id }) => id === quote.deliveryId)
}
