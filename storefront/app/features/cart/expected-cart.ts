import type { CartSummary } from "#contracts/cart/cart"
import type { LineChange } from "#contracts/cart/inputs"
import { MAX_LINE_QUANTITY } from "#contracts/common/limits"

export interface Expected {
  quantity: number
  pricePence: number
}

/** Joins a press to the one before it when they are alike, so that a burst is one change. */
export function mergeChange(queue: LineChange[], change: LineChange): LineChange[] {
  const last = queue.at(-1)
  if (last?.packId !== change.packId || last.action !== change.action) return [...queue, change]
  const quantity = change.action === "set" ? change.quantity : last.quantity + change.quantity
  return [...queue.slice(0, -1), { ...change, quantity: Math.min(quantity, MAX_LINE_QUANTITY) }]
}

export function withExpected(saved: CartSummary, expected: Map<string, Expected>): CartSummary {
  if (expected.size === 0) return saved
  const cart = { ...saved, quantities: { ...saved.quantities } }
  for (const [packId, { quantity, pricePence }] of expected) {
    const more = quantity - (saved.quantities[packId] ?? 0)
    cart.count += more
    cart.goodsPence += more * pricePence
    if (quantity > 0) cart.quantities[packId] = quantity
    else delete cart.quantities[packId]
  }
  return cart
}
