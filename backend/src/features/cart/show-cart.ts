import { isDeepStrictEqual } from "node:util"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { CartView } from "#contracts/cart/cart"
import type { StoredCart } from "#contracts/cart/stored-cart"
import type { AllergenProfile } from "#contracts/labels/allergen-profile"
import { storeDeliveryShown } from "#medusa/tables/carts"
import { quoteCart } from "./quote"

/** Quotes a cart for its shopper, and notes the delivery shown so that they can be told if it changes. */
export async function showCart(
  container: MedusaContainer,
  cart: StoredCart,
  profile: AllergenProfile,
): Promise<CartView> {
  const { view, deliveryShown } = await quoteCart(container, cart, profile)
  if (cart.id && !isDeepStrictEqual(deliveryShown, cart.choices.deliveryShown))
    await storeDeliveryShown(container, cart.id, cart.choices.deliveryId, deliveryShown)
  return view
}
