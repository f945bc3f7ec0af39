import { isDeepStrictEqual } from "node:util"
import type { MedusaContainer } from "@medusajs/framework/types"
import { reducedBatchOf, variantOf } from "#contracts/catalogue/pack-id"
import type { DayRange } from "#contracts/common/dates"
import type { Claim } from "#contracts/stock/claim"
import type { DateMark } from "#contracts/stock/date-mark"
import { type PackPart, readPackParts } from "#medusa/tables/stock-levels"
import { inBatches } from "#platform/rules/batches"
import { sql } from "#platform/sql"
import { changeStock } from "./change-stock"
import { type Books, readBooks } from "./read-books"
import { claimOf, setClaim, type Want } from "./rules/order-moves"

const ITEMS_AT_ONCE = 200

interface WantedLine {
  packId: string
  quantity: number
  date: DateMark | null
}

interface ClaimingSale {
  saleId: string
  arrival: DayRange | null
}

export function wantOf(sale: ClaimingSale, { packId, date }: WantedLine, each: number): Want {
  const { saleId, arrival } = sale
  const promise = { notBefore: date?.day ?? null, arrivesBy: arrival?.to ?? null }
  return { saleId, packId, each, ...promise, batchId: reducedBatchOf(packId) }
}

/** Sets batches aside for a new sale. If that cannot be done it claims nothing, and gives the line at fault. */
export function claimLines<Line extends WantedLine>(
  books: Books,
  parts: PackPart[],
  sale: ClaimingSale,
  lines: Line[],
): Line | undefined {
  const wanted = lines.flatMap((line) =>
    parts
      .filter(({ packId }) => packId === variantOf(line.packId))
      .map((part) => ({
        line,
        part,
        book: books.of(part.itemId),
        want: wantOf(sale, line, part.each),
      })),
  )
  for (const { book, want, line } of wanted) setClaim(book, want, line.quantity * want.each)
  for (const book of books.all) book.plan()
  const short = wanted.find(
    ({ book, want, part }) => (want.batchId || !part.backorders) && claimOf(book, want)?.trouble,
  )
  if (short) for (const { book, want } of wanted) setClaim(book, want, 0)
  return short?.line
}

export function readPartsOf(container: MedusaContainer, lines: WantedLine[]): Promise<PackPart[]> {
  return readPackParts(
    container,
    lines.map(({ packId }) => variantOf(packId)),
  )
}

/** One sale's claims as they stand this moment, which midnight or Medusa's own screens may have changed. */
export async function freshClaims(container: MedusaContainer, stored: Claim[]): Promise<Claim[]> {
  const itemIds = stored.flatMap(({ strict, itemId }) => (strict ? itemId : []))
  // An upgrade reads orders before the shop has read its settings, which the books need.
  if (itemIds.length === 0) return stored
  const books = await readBooks(container, itemIds)
  for (const book of books.all) book.plan()
  return stored.map((claim) => (claim.strict && claimOf(books.of(claim.itemId), claim)) || claim)
}

/** Stores what `freshClaims` would find, so that the orders concerned hear of it. */
export async function reviewClaims(container: MedusaContainer): Promise<void> {
  const items = await sql<{ id: string }>(
    container,
    "select distinct item_id as id from stock_claim where (content ->> 'strict')::boolean",
  )
  for (const batch of inBatches(items, ITEMS_AT_ONCE)) {
    const books = await readBooks(
      container,
      batch.map(({ id }) => id),
    )
    const stale = books.all
      .filter((book) => !isDeepStrictEqual(book.plan().claims, book.stored.claims))
      .map(({ itemId }) => itemId)
    if (stale.length > 0) await changeStock(container, stale, () => undefined)
  }
}
