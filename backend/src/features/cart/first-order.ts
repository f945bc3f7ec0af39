import type { MedusaContainer } from "@medusajs/framework/types"
import type { AddsTo, StoredCart } from "#contracts/cart/stored-cart"
import type { AddingTo } from "#contracts/orders/additions"
import { currentShop } from "#features/settings"
import { registrationPoint } from "#platform/registration-point"
import { type Objection, objectToAddition, type OpenOrder } from "./rules/fit-addition"

/** The order that a cart is for. `open` is null once it takes no more. */
export interface FirstOrder extends AddingTo {
  open: OpenOrder | null
}

export const readFirstOrder = registrationPoint<
  [container: MedusaContainer, addsTo: AddsTo],
  FirstOrder
>()

export async function readAddingTo(
  container: MedusaContainer,
  { choices: { addsTo } }: StoredCart,
): Promise<AddingTo | null> {
  if (!addsTo) return null
  const { number, path, closed } = await readFirstOrder(container, addsTo)
  return { number, path, closed }
}

/** The cart as it is priced: to the first order's address, whatever has been typed for another. */
export function addressedAs(cart: StoredCart, first: FirstOrder | null): StoredCart {
  if (!first?.open) return cart
  const [{ email, dateOfBirth }, { details }] = [cart.choices.details, first.open]
  const addressed = { ...details, email: details.email || email, dateOfBirth }
  return { ...cart, choices: { ...cart.choices, details: addressed } }
}

/** As the shop stands at this moment. */
export function objectionsTo(
  first: OpenOrder,
  lines: Parameters<typeof objectToAddition>[1],
): Objection[] {
  const { ids, settings } = currentShop()
  const { closedDays } = settings
  const { shippingProfileId } = ids
  return objectToAddition(first, lines, { shippingProfileId, closedDays, now: new Date() })
}
