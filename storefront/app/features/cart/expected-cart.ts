import type { CartSummary } from "#contracts/cart/cart"
import type { LineChange } from "#contracts/cart/inputs"
import { MAX_LINE_QUANTITY } from "#contracts/common/limits"

/** Joins a press to the one before it when they are alike, so that a burst is one change. */
export function mergeChange(queue: LineChange[], change: LineChange): LineChange[] {
  const last = queue.at(-1)
  if (last?.packId !== change.packId || last.action !== change.action) return [...queue, change]
  const quantity = change.action === "set" ? change.quantity : last.quantity + change.quantity
  return [...queue.slice(0, -1), { ...change, quantity: Math.min(quantity, MAX_LINE_QUANTITY) }]
}

/** The total stays as it was. Only the server knows what offers make of the new quantities. */
export function withExpected(saved: CartSummary, expected: Map<string, number>): CartSummary {
  if (expected.size === 0) return saved
  const cart = { ...saved, quantities: { ...saved.quantities } }
  for (const [packId, quantity] of expected) {
    cart.count += quantity - (saved.quantities[packId] ?? 0)
    if (quantity > 0) cart.quantities[packId] = quantity
    else delete cart.quantities[packId]
  }
  return cart
}
