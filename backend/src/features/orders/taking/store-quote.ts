import type { MedusaContainer } from "@medusajs/framework/types"
import type { CheckoutDetails } from "#contracts/checkout/details"
import type { DeliveryQuote, Quote } from "#features/cart"
import { toOrderGoods, toSnapshot } from "#features/checkout"
import { arrivalOf, withPlace } from "#features/delivery"
import { invalid, type Refusal, wrongField } from "#platform/refusal"
import { type NewSale, storeOrder } from "./store-order"
import { Unavailable } from "./unavailable"

function refusalOf({ lack }: Unavailable): Refusal {
  if (lack.of === "points") return invalid("The customer's reward points have just changed.")
  if (lack.of === "code") return invalid("A promo code on this order has been used up.")
  const message = `There is not enough ${lack.line.name} in stock for all of these lines.`
  return wrongField("lines", message)
}

/** For an order that has no checkout, and is made as soon as it is priced. Gives its id. */
export function storeQuote(
  container: MedusaContainer,
  quote: Quote,
  { delivery, details }: { delivery: DeliveryQuote; details: CheckoutDetails },
  sale: Omit<NewSale, "snapshot" | "goods" | "arrival" | "cartId">,
): Promise<string> {
  const snapshot = toSnapshot(quote, delivery, details, sale.accountId)
  const place = { saleId: sale.saleId, optionId: delivery.option.id, slot: delivery.slot }
  return withPlace(container, place, () =>
    storeOrder(container, {
      ...{ ...sale, snapshot, cartId: null },
      goods: toOrderGoods(quote, delivery),
      arrival: arrivalOf(snapshot, new Date()),
    }).catch((error: unknown) => {
      throw error instanceof Unavailable ? refusalOf(error) : error
    }),
  )
}
