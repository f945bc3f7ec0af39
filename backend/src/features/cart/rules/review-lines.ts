import type { CartNotice } from "#contracts/cart/cart"
import type { StoredLine } from "#contracts/cart/stored-cart"
import { quantityLimit } from "#contracts/common/limits"
import { formatPence } from "#contracts/common/money"
import type { PackEntry } from "#features/catalogue"
import { shortageMessage } from "./line-changes"
import type { PackFinder } from "./stored-cart"

export interface BuyableLine extends PackEntry {
  lineId: string
  quantity: number
}

/** Holds each stored line against the shop as it is now, and says what has changed. */
export function reviewLines(
  lines: StoredLine[],
  packs: PackFinder,
): { buyable: BuyableLine[]; notices: CartNotice[] } {
  const buyable: BuyableLine[] = []
  const notices: CartNotice[] = []
  for (const { id, packId, label, quantity, seenPence } of lines) {
    const found = packs.pack(packId)
    const limit = found ? quantityLimit(found.pack.stock) : 0
    if (!found || limit === 0) {
      const cause = found ? "has sold out" : "is no longer sold"
      const message = `${label} ${cause}, so it is not part of your order.`
      notices.push({ packId, message, unavailable: true })
      continue
    }
    if (quantity > limit)
      notices.push({ packId, message: shortageMessage(found), unavailable: false })
    if (seenPence !== null && seenPence !== found.pack.pricePence) {
      const change = `from ${formatPence(seenPence)} to ${formatPence(found.pack.pricePence)}`
      notices.push({
        packId,
        message: `The price of ${label} has changed ${change}.`,
        unavailable: false,
      })
    }
    buyable.push({ ...found, lineId: id, quantity: Math.min(quantity, limit) })
  }
  return { buyable, notices }
}
