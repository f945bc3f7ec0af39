import type { PackName } from "#contracts/buying/reorder"
import type { ListedPack } from "#medusa/tables/every-pack"

/** By inventory item, the pack that is exactly one of it. Where several are, the one that is bought in. */
export function singlesByItem(packs: ListedPack[]): Map<string, ListedPack> {
  const rank = ({ deleted, counted, supplier, costPence, published }: ListedPack): string =>
    [!deleted, counted, supplier !== "", costPence !== null, published].map(Number).join("")
  const singles = new Map<string, ListedPack>()
  for (const pack of packs) {
    const [part] = pack.parts
    if (pack.parts.length !== 1 || part?.each !== 1) continue
    const rival = singles.get(part.itemId)
    if (!rival || rank(pack) > rank(rival)) singles.set(part.itemId, pack)
  }
  return singles
}

export function nameOf({ productName, brand, size, sku, barcode, supplier }: PackName): PackName {
  return { productName, brand, size, sku, barcode, supplier }
}

/** Tells whether a pack has each of the typed words. A barcode is one number however many zeros lead it. */
export function searchFor(q: string): (pack: PackName) => boolean {
  if (!q) return () => true
  const words = q.toLowerCase().split(/\s+/)
  const number = q.replace(/^0+/, "")
  return (pack) => {
    const text = Object.values(nameOf(pack)).join(" ").toLowerCase()
    return words.every((word) => text.includes(word)) || pack.barcode?.replace(/^0+/, "") === number
  }
}
