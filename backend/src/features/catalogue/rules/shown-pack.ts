import type { Sort } from "#contracts/catalogue/listing"
import type { Pack, ProductCard } from "#contracts/catalogue/product"
import type { Entry } from "./entry"
import { PACK_ORDERS } from "./sorting"

/** An entry as one listing shows it. Its card has the pack that the listing is about. */
export interface ListedEntry extends Entry {
  /** The packs that a search named, or the reduced ones on a shelf of sales. Absent for any pack. */
  askedPacks?: Pack[]
}

/** The entry's card with this pack on it, to show, link to and add. */
export function cardShowing({ card }: Entry, pack: Pack): ProductCard {
  if (pack.id === card.pack.id) return card
  const others = card.promotions.filter((promotion) => promotion !== "sale")
  return {
    ...card,
    pack,
    linksToPack: true,
    promotions: pack.wasPence ? ["sale", ...others] : others,
  }
}

export function packsOnOffer({ askedPacks, packs, clearance }: ListedEntry): Pack[] {
  const isAllReduced = clearance.length > 0 && !packs.some(isInStock)
  return askedPacks ?? (isAllReduced ? clearance.map(({ pack }) => pack) : packs)
}

export function isInStock({ stock }: Pack): boolean {
  return stock !== 0
}

export function isReduced(pack: Pack): boolean {
  return pack.wasPence !== null && isInStock(pack)
}

/** Of these packs, shows one in stock: the first by a sort on price, or else the card's own. */
export function showingBest(entry: ListedEntry, packs: Pack[], sort: Sort): ListedEntry {
  if (entry.packs.length + entry.clearance.length === 1) return entry
  const order = PACK_ORDERS[sort]
  const isOwn = ({ id }: Pack): number => Number(id === entry.card.pack.id)
  const [best] = packs.toSorted(
    (a, b) => Number(isInStock(b)) - Number(isInStock(a)) || order?.(a, b) || isOwn(b) - isOwn(a),
  )
  return !best || isOwn(best) ? entry : { ...entry, card: cardShowing(entry, best) }
}
