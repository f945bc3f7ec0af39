import type { MedusaContainer } from "@medusajs/framework/types"
import type { CartSummary } from "#contracts/cart/cart"
import type { StoredCart } from "#contracts/cart/stored-cart"
import { sum } from "#contracts/common/pence"
import { goodsPence } from "#features/vat"
import { priceGoods } from "./goods"
import { deliverGoods } from "./quote"
import { toTaxedLine } from "./rules/priced-line"

/** The first steps of the cart's own quote, so the two cannot differ. */
export async function summariseCart(
  container: MedusaContainer,
  cart: StoredCart,
): Promise<CartSummary> {
  if (cart.lines.length === 0) return { quantities: {}, count: 0, goodsPence: 0 }
  const goods = await priceGoods(container, cart)
  // Delivery changes the price of goods only by exporting them.
  const lines = goods.isExport
    ? (await deliverGoods(container, goods, cart)).charged
    : goods.onShelf
  return {
    quantities: Object.fromEntries(lines.map(({ pack, quantity }) => [pack.id, quantity])),
    count: sum(lines.map(({ quantity }) => quantity)),
    goodsPence: goodsPence(lines.map(toTaxedLine)),
  }
}
