import { type Claim, claimContentSchema, type Hold } from "#contracts/stock/claim"
import { LOOSE } from "#contracts/stock/date-mark"
import { isMarked } from "./batch"
import type { Cause, ItemBook } from "./item-book"
import { unitsIn, withHold } from "./plan"

/** What a line of an order asks of one item, whatever its quantity. */
export type Want = Pick<Claim, "saleId" | "packId" | "each" | "notBefore" | "arrivesBy" | "batchId">

/** Units that have gone out of a batch and not come back. */
export interface Taken {
  batchId: string
  units: number
}

export function claimOf(book: ItemBook, { saleId, packId }: Want): Claim | undefined {
  return book.claims.find((claim) => claim.saleId === saleId && claim.packId === packId)
}

/** A claim keeps its place in the queue for as long as it is for anything. */
export function setClaim(book: ItemBook, want: Want, units: number): void {
  const claim = claimOf(book, want)
  if (units <= 0) book.claims = book.claims.filter((other) => other !== claim)
  else if (claim) Object.assign(claim, want, { units })
  else book.claims.push({ ...claimContentSchema.parse({ units }), ...want, itemId: book.itemId })
}

function release(book: ItemBook, want: Want, units: number, gone: Taken[]): void {
  const claim = claimOf(book, want)
  if (!claim) return
  for (const hold of claim.holds)
    hold.units -= unitsIn(gone.filter(({ batchId }) => batchId === hold.batchId))
  setClaim(book, want, claim.units - units)
}

interface Packing {
  units: number
  /** What the order held when it was packed. They have gone, whatever has happened to their batches since. */
  picked: Hold[]
  locationId: string
  /** Staff chose the location. */
  isNamed: boolean
}

export function packUnits(book: ItemBook, want: Want, packing: Packing, cause: Cause): void {
  const { units, picked, locationId, isNamed } = packing
  const gone = picked.filter(({ batchId, units }) => {
    const batch = book.batch(batchId)
    const isThere = batch && (batch.locationId === locationId || (!isNamed && isMarked(batch)))
    if (isThere) book.move(batch, -units, cause)
    if (isThere && batch.quantity < 0)
      book.countCause = "An order was packed from a batch that had just run out"
    return isThere
  })
  book.takeOut(book.fit(locationId), units - unitsIn(gone), cause, locationId)
  release(book, want, units, gone)
}

interface Homecoming {
  units: number
  taken: Taken[]
  locationId: string
  /** The order still wants them, as when its parcel is unpacked. */
  wantedBy?: Want
}

/** Where a line came from several batches, nobody knows which is back, so the least saleable is assumed. */
export function putBack(book: ItemBook, back: Homecoming, cause: Cause): void {
  const { units, taken, locationId, wantedBy } = back
  if (wantedBy) setClaim(book, wantedBy, (claimOf(book, wantedBy)?.units ?? 0) + units)
  const claim = wantedBy && claimOf(book, wantedBy)
  const sources = taken
    .flatMap(({ batchId, units }) => {
      const batch = book.batch(batchId)
      return batch && units > 0 ? { batch, units } : []
    })
    .sort((a, b) => Number(!a.batch.recallId) - Number(!b.batch.recallId))
  // What was sent before stock had a ledger belongs with the opening stock, which a recall may have taken off sale.
  const opening = book.batches.find(({ code, date }) => !code && !date)
  let left = units
  for (const { batch: from, units: most } of [...sources, { batch: opening, units }]) {
    const moved = Math.min(left, most)
    if (moved <= 0) continue
    const isHome = from && (from.recallId || from.locationId === locationId)
    const batch = isHome ? from : book.batchMarked(from ?? LOOSE, locationId)
    book.move(batch, moved, cause)
    if (claim) claim.holds = withHold(claim.holds, batch, moved)
    left -= moved
  }
}

/** Units that the order never held are not on the shelf by the books either, so there is nothing to write off. */
export function writeOffMissing(book: ItemBook, want: Want, units: number, cause: Cause): void {
  book.plan()
  const claim = claimOf(book, want)
  if (!claim) return
  let left = units - (claim.units - unitsIn(claim.holds))
  const gone = claim.holds.flatMap(({ batchId, units: held }) => {
    const [batch, lost] = [book.batch(batchId), Math.min(left, held)]
    if (!batch || lost <= 0) return []
    book.move(batch, -lost, cause)
    left -= lost
    return { batchId, units: lost }
  })
  if (gone.length > 0) book.countCause = cause.note
  release(book, want, units, gone)
}
