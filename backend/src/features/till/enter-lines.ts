import type { MedusaContainer } from "@medusajs/framework/types"
import type { ImportFault } from "#contracts/import/report"
import type { UnknownCode } from "#contracts/till/report"
import { pacer } from "#features/import"
import { type Books, changeStock, readBooks, stockCalendar } from "#features/stock"
import { type PackPart, readPackParts } from "#medusa/tables/stock-levels"
import { catchUp } from "#platform/mirrors"
import { inBatches } from "#platform/rules/batches"
import { readPackFinder } from "./find-packs"
import { findDoubtfulDays, readCarriedGrams, readLastCounts, readRecorded } from "./read-ledger"
import { Entries, type Entry } from "./rules/entries"
import { doubtsOn, remarksOn } from "./rules/remarks"
import { type Ledger, Tally } from "./rules/tally"
import type { TillLine } from "./rules/till-line"

// An order waits for the stock that a batch has locked.
const BATCH = 500

export interface Sender {
  authorId: string
  isPreview: boolean
}

async function enterBatch(
  container: MedusaContainer,
  entries: Entry[],
  tally: Tally,
  isPreview: boolean,
): Promise<void> {
  const parts = await readPackParts(container, [...new Set(entries.map(({ packId }) => packId))])
  const byPack = new Map<string, PackPart[]>()
  for (const part of parts) byPack.set(part.packId, [...(byPack.get(part.packId) ?? []), part])
  const itemIds = [...new Set(parts.map(({ itemId }) => itemId))]

  const enter = async (books: Books, reader: MedusaContainer): Promise<void> => {
    const ledger: Ledger = {
      partsOf: (packId) => byPack.get(packId) ?? [],
      bookOf: (itemId) => books.of(itemId),
      recorded: await readRecorded(reader, entries),
      lastCounts: await readLastCounts(reader, itemIds),
      carriedGrams: await readCarriedGrams(reader, entries),
    }
    for (const entry of entries) tally.enter(entry, ledger)
  }
  if (isPreview) return enter(await readBooks(container, itemIds, true), container)
  await changeStock(container, itemIds, (books, tx) => enter(books, tx.container))
  // Carts wait for the index, so it is never left more than a batch behind.
  await catchUp()
}

/** Each batch is stored whole or not at all, so whatever is cut short is finished by sending it again. */
export async function enterLines(
  container: MedusaContainer,
  lines: TillLine[],
  { authorId, isPreview }: Sender,
): Promise<{
  tally: Tally
  unknown: UnknownCode[]
  refused: ImportFault[]
  doubts: string[]
  remarks: string[]
}> {
  const findPack = await readPackFinder(container, lines)
  const [entries, pause] = [new Entries(), pacer()]
  for (const line of lines) {
    entries.add(line, findPack(line))
    await pause()
  }
  const { sorted, unknown, refused } = entries
  const doubtful = await findDoubtfulDays(container, sorted, stockCalendar().today)
  const tally = new Tally(authorId)
  for (const batch of inBatches(sorted, BATCH)) await enterBatch(container, batch, tally, isPreview)
  const doubts = doubtsOn(tally, doubtful)
  return { tally, unknown, refused, doubts, remarks: [...doubts, ...remarksOn(tally)] }
}
