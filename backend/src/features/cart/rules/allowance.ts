import type { StoredLine } from "#contracts/cart/stored-cart"
import { quantityLimit } from "#contracts/common/limits"
import { sum } from "#contracts/common/pence"
import { everyPack, type PackEntry } from "#features/catalogue"
import { type PackFinder, packLabel } from "./stored-cart"

/** How many of a pack an order may hold. */
export interface Allowance {
  most: number
  /** The product's limit for each order, if that is what sets `most`. */
  orderLimit: number | null
  /** How much of that limit the product's other packs have taken. */
  taken: number
}

/** `held` is the order's quantities by pack. A product's packs share its limit. */
export function allowanceOf({ entry, pack }: PackEntry, held: Map<string, number>): Allowance {
  const inStock = quantityLimit(pack.stock)
  const { orderLimit = null } = pack
  const taken = sum(everyPack(entry).map(({ id }) => (id === pack.id ? 0 : (held.get(id) ?? 0))))
  const room = Math.max(0, (orderLimit ?? Infinity) - taken)
  return inStock > 0 && room <= inStock
    ? { most: room, orderLimit, taken }
    : { most: inStock, orderLimit: null, taken }
}

/** What can be bought of each line now. Where packs share a limit, the earlier line comes first. */
export function buyableQuantities(
  lines: Pick<StoredLine, "packId" | "quantity">[],
  packs: PackFinder,
): Map<string, number> {
  const held = new Map<string, number>()
  for (const { packId, quantity } of lines) {
    const found = packs.pack(packId)
    const most = found ? allowanceOf(found, held).most : 0
    if (most > 0) held.set(packId, Math.min(quantity, most))
  }
  return held
}

export function limitWording({ entry }: PackEntry, orderLimit: number): string {
  const sizes = entry.packs.length > 1 ? " across all sizes" : ""
  return `${entry.card.name} is limited to ${orderLimit} per order${sizes}`
}

/** Why the cart has fewer than were asked for. */
export function shortageMessage(found: PackEntry, { most, orderLimit, taken }: Allowance): string {
  const label = packLabel(found)
  if (orderLimit !== null) {
    const limit = limitWording(found, orderLimit)
    if (most === 0) return `${limit}, so there is no room for ${label}.`
    return `${limit}, so your cart has ${most}${taken ? ` of ${label}` : ""}.`
  }
  if (most === 0) return `${label} is out of stock.`
  return most === found.pack.stock
    ? `We have only ${most} of ${label}, so your cart has ${most}.`
    : `An order can have ${most} of ${label} at most, so your cart has ${most}.`
}
