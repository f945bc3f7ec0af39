import { type ReorderLine, supplierKey } from "#contracts/buying/reorder"
import type { ListedPack } from "#medusa/tables/every-pack"
import type { ItemCover } from "#medusa/tables/stock-cover"
import { nameOf, singlesByItem } from "./packs"
import { type Cover, rateOfSale, suggestOrder } from "./suggestion"

export interface RecentSales {
  id: string
  units: number
  /** Of the first, in milliseconds since 1970. */
  firstAt: number
}

export interface SoldOutDays {
  id: string
  days: number
}

export interface ReorderFacts {
  packs: ListedPack[]
  cover: ItemCover[]
  /** By pack. */
  ordered: RecentSales[]
  /** By inventory item. */
  atTill: RecentSales[]
  /** By inventory item. */
  soldOut: SoldOutDays[]
}

const NOTHING: Cover = { stock: 0, reserved: 0, undated: 0, leaving: [] }

interface Demand extends Omit<RecentSales, "id"> {
  /** It sells at the till, or is in something that is published. */
  isSold: boolean
}

/** By inventory item. A kit counts towards its parts. */
function demandOf({ packs, ordered, atTill }: ReorderFacts): Map<string, Demand> {
  const demand = new Map<string, Demand>(
    atTill.map(({ id, units, firstAt }) => [id, { units, firstAt, isSold: units > 0 }]),
  )
  const online = new Map(ordered.map((sales) => [sales.id, sales]))
  for (const { id, published, deleted, parts } of packs) {
    const { units = 0, firstAt = Infinity } = online.get(id) ?? {}
    for (const { itemId, each } of parts) {
      const before = demand.get(itemId)
      demand.set(itemId, {
        units: (before?.units ?? 0) + units * each,
        firstAt: Math.min(before?.firstAt ?? Infinity, firstAt),
        isSold: Boolean(before?.isSold) || (published && !deleted),
      })
    }
  }
  return demand
}

/** What needs ordering, in the order of the packs. */
export function reorderLines(facts: ReorderFacts, days: number, now: number): ReorderLine[] {
  const [singles, demand] = [singlesByItem(facts.packs), demandOf(facts)]
  const covers = new Map(facts.cover.map((cover) => [cover.itemId, cover]))
  const soldOut = new Map(facts.soldOut.map(({ id, days }) => [id, days]))
  return facts.packs.flatMap((pack) => {
    const itemId = pack.parts[0]?.itemId ?? ""
    const sales = demand.get(itemId)
    if (!sales?.isSold || pack.deleted || !pack.counted || singles.get(itemId) !== pack) return []
    const { id: variantId, reorderLevel, costPence } = pack
    // A till can send sales from before the pack was entered.
    const ageMs = now - Math.min(pack.createdAt, sales.firstAt)
    const rate = rateOfSale(sales.units, ageMs, pack.backorders ? 0 : soldOut.get(itemId))
    const cover = covers.get(itemId) ?? NOTHING
    const { quantity, expiring } = suggestOrder(cover, { rate, days, reorderLevel })
    if (quantity === 0) return []
    const [stock, soldAWeek] = [cover.stock, Math.round(rate * 700) / 100]
    return {
      variantId,
      stock,
      expiring,
      soldAWeek,
      reorderLevel,
      quantity,
      costPence,
      ...nameOf(pack),
    }
  })
}

/** By name, and the packs that have no supplier last. */
export function bySupplier(lines: ReorderLine[]): { name: string; lines: ReorderLine[] }[] {
  const groups = new Map<string, { name: string; lines: ReorderLine[] }>()
  for (const line of lines) {
    const key = supplierKey(line.supplier)
    const group = groups.get(key) ?? { name: line.supplier, lines: [] }
    groups.set(key, group)
    group.lines.push(line)
  }
  return [...groups.values()].sort(
    (a, b) => Number(!a.name) - Number(!b.name) || a.name.localeCompare(b.name, "en-GB"),
  )
}
