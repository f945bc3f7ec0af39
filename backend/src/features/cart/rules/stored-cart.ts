import type { CartSummary } from "#contracts/cart/cart"
import type { StoredLine } from "#contracts/cart/stored-cart"
import { besideName } from "#contracts/catalogue/naming"
import { quantityLimit } from "#contracts/common/limits"
import type { CatalogueIndex, PackEntry } from "#features/catalogue"

export type PackFinder = Pick<CatalogueIndex, "pack">

export function packLabel({ entry, pack }: PackEntry): string {
  const { name } = entry.card
  const { size } = besideName({ name, size: pack.size })
  return entry.packs.length > 1 && size ? `${name} (${size})` : name
}

/** Counts only what can be bought now, as the cart page does. */
export function summarise(
  lines: Pick<StoredLine, "packId" | "quantity">[],
  packs: PackFinder,
): CartSummary {
  const summary: CartSummary = { quantities: {}, count: 0, goodsPence: 0 }
  for (const line of lines) {
    const pack = packs.pack(line.packId)?.pack
    const quantity = pack ? Math.min(line.quantity, quantityLimit(pack.stock)) : 0
    if (!pack || quantity === 0) continue
    summary.quantities[pack.id] = quantity
    summary.count += quantity
    summary.goodsPence += quantity * pack.pricePence
  }
  return summary
}
