import type { CartNotice } from "#contracts/cart/cart"
import type { StoredLine } from "#contracts/cart/stored-cart"
import { reducedBatchOf } from "#contracts/catalogue/pack-id"
import { formatGrams } from "#contracts/catalogue/weighed"
import { formatPence } from "#contracts/common/money"
import type { PackEntry } from "#features/catalogue"
import { type Allowance, allowanceOf, buyableQuantities, shortageMessage } from "./allowance"
import type { PackFinder } from "./stored-cart"

export interface BuyableLine extends PackEntry {
  quantity: number
  allowance: Allowance
}

function absenceOf(packId: string, found: PackEntry | undefined): string {
  if (found?.entry.record.recalls?.length) return "has been recalled"
  if (reducedBatchOf(packId)) return "has gone"
  return found ? "has sold out" : "is no longer sold"
}

/** Holds each stored line against the shop as it is now, and says what has changed. */
export function reviewLines(
  lines: StoredLine[],
  packs: PackFinder,
): { buyable: BuyableLine[]; notices: CartNotice[] } {
  const buyable: BuyableLine[] = []
  const notices: CartNotice[] = []
  const held = buyableQuantities(lines, packs)
  for (const { packId, label, quantity, seenPence, seenDay } of lines) {
    const found = packs.pack(packId)
    if (!found || found.pack.stock === 0) {
      const cause = absenceOf(packId, found)
      const message = `${label} ${cause}, so it is not part of your order.`
      notices.push({ packId, message, unavailable: true })
      continue
    }
    const [allowance, kept] = [allowanceOf(found, held), held.get(packId) ?? 0]
    if (kept < quantity)
      notices.push({ packId, message: shortageMessage(found, allowance), unavailable: kept === 0 })
    if (kept === 0) continue
    if (seenPence !== null && seenPence !== found.pack.pricePence) {
      const change = `from ${formatPence(seenPence)} to ${formatPence(found.pack.pricePence)}`
      const { weighed } = found.pack
      const price = weighed
        ? `most that about ${formatGrams(weighed.stepGrams)} of ${label} can cost`
        : `price of ${label}`
      notices.push({ packId, message: `The ${price} has changed ${change}.`, unavailable: false })
    }
    if (seenDay && (found.variant.date?.day ?? "") < seenDay) {
      const now = found.pack.dateNote
        ? `is now ${found.pack.dateNote}`
        : "can no longer be promised"
      notices.push({ packId, message: `The date of ${label} ${now}.`, unavailable: false })
    }
    // Every page prices its cart, and a spread that adds fields takes many times as long.
    const { entry, pack, variant } = found
    buyable.push({ entry, pack, variant, quantity: kept, allowance })
  }
  return { buyable, notices }
}
