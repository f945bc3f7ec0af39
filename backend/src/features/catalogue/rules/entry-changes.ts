import { isDeepStrictEqual } from "node:util"
import type { Pack } from "#contracts/catalogue/product"
import { type Entry, everyPack } from "./entry"
import { isInStock, type ListedEntry } from "./shown-pack"

/**
 * How far a change of one product reaches. After a `sale` it is in the same listings, with the same
 * pack and under the same facets. `wording` can change any search, since typos are mended from every
 * product's words.
 */
export type Reach = "sale" | "listing" | "wording"

export interface EntryChange {
  id: string
  before: Entry | undefined
  after: Entry | undefined
  reach: Reach
}

function packApartFromStock(pack: Pack): object {
  return { ...pack, stock: isInStock(pack), deals: null, dateNote: null }
}

/** It names what is left out, so that a new field counts as a change until it is known not to be. */
function apartFromSales(entry: Entry): object {
  const { record, card } = entry
  const stock = { stock: null, date: null, lasting: null, reduced: null }
  return {
    ...entry,
    record: { ...record, unitsSold: 0, variants: record.variants.map((v) => ({ ...v, ...stock })) },
    card: { ...card, pack: card.pack.id },
    packs: entry.packs.map(packApartFromStock),
    clearance: entry.clearance.map(({ pack }) => packApartFromStock(pack)),
  }
}

/** Only units sold, dates and how many are left may differ. No pack has sold out or come back. */
export function differsOnlyBySales(before: Entry, after: Entry): boolean {
  return isDeepStrictEqual(apartFromSales(before), apartFromSales(after))
}

/** The product after a sale, still showing the packs that the listing chose. */
export function afterSale({ askedPacks, card }: ListedEntry, entry: Entry): ListedEntry {
  if (!askedPacks && !card.linksToPack) return entry
  const current = (pack: Pack): Pack => everyPack(entry).find(({ id }) => id === pack.id) ?? pack
  return {
    ...entry,
    ...(askedPacks && { askedPacks: askedPacks.map(current) }),
    ...(card.linksToPack && { card: { ...card, pack: current(card.pack) } }),
  }
}
