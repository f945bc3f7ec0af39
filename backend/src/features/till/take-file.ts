import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { DayRange } from "#contracts/common/dates"
import type { TillFileReport, TillPack } from "#contracts/till/report"
import { readWorkbook, refuseUnreadable } from "#features/import"
import { withLock } from "#platform/locks"
import { enterLines, type Sender } from "./enter-lines"
import { readTillFile } from "./rules/read-till-file"
import type { Tally } from "./rules/tally"
import type { TillLine } from "./rules/till-line"

const MOST_NOTES_SHOWN = 500
const MOST_PACKS_SHOWN = 50

function daysOf(lines: TillLine[]): DayRange | null {
  const days = [...new Set(lines.flatMap(({ when }) => when?.day ?? []))].sort()
  const [from, to] = [days[0], days.at(-1)]
  return from && to ? { from, to } : null
}

async function listMostSold(
  container: MedusaContainer,
  { packs, shelves }: Tally,
): Promise<TillPack[]> {
  const shown = [...packs].sort(([, a], [, b]) => b.sold - a.sold).slice(0, MOST_PACKS_SHOWN)
  const variants = await container
    .resolve(Modules.PRODUCT)
    .listProductVariants({ id: shown.map(([id]) => id) }, { relations: ["product"] })
  return shown.map(([packId, { itemId, ...moved }]) => {
    const { product, title: size = "" } = variants.find(({ id }) => id === packId) ?? {}
    const onShelf = shelves.get(itemId ?? "") ?? null
    return { packId, name: product?.title ?? "", size, ...moved, onShelf }
  })
}

/** Files take turns, previews too, which bounds memory. */
export function takeFile(
  container: MedusaContainer,
  content: Buffer,
  day: string,
  sender: Sender,
): Promise<TillFileReport> {
  return withLock(container, "till-file", async () => {
    const file = await readTillFile(content, readWorkbook, { day, now: new Date() }).catch(
      refuseUnreadable,
    )
    const { tally, unknown, refused, doubts, remarks } = await enterLines(
      container,
      file.lines,
      sender,
    )
    const errors = [...file.errors, ...refused].sort((a, b) => (a.row ?? 0) - (b.row ?? 0))
    const ofFile = remarks.map((message) => ({ row: null, column: null, message }))
    const warnings = [...ofFile, ...file.warnings]
    return {
      ...tally.totals,
      doubts,
      needsDay: file.needsDay,
      days: daysOf(file.lines),
      packs: await listMostSold(container, tally),
      packCount: tally.packs.size,
      unknown: unknown.slice(0, MOST_NOTES_SHOWN),
      unknownCount: unknown.length,
      errors: errors.slice(0, MOST_NOTES_SHOWN),
      errorCount: errors.length,
      warnings: warnings.slice(0, MOST_NOTES_SHOWN),
      warningCount: warnings.length,
    }
  })
}
