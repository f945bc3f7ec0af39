import type { MedusaResponse } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { ReorderFilter } from "#contracts/buying/inputs"
import { NO_SUPPLIER, type Reorder, type ReorderLine, supplierKey } from "#contracts/buying/reorder"
import type { PageRange } from "#contracts/common/paging"
import { sum } from "#contracts/common/pence"
import { readEveryPack } from "#medusa/tables/every-pack"
import { readCover } from "#medusa/tables/stock-cover"
import { sendCsv } from "#platform/csv"
import { slugify } from "#platform/rules/slug"
import { NAME_COLUMNS, pounds } from "./csv-cells"
import { readRecentOrderSales, readRecentTillSales, readSoldOutDays } from "./recent-sales"
import { searchFor } from "./rules/packs"
import { bySupplier, reorderLines } from "./rules/reorder-lines"

async function readLines(
  container: MedusaContainer,
  { q, days, supplier }: ReorderFilter,
): Promise<{ lines: ReorderLine[]; suppliers: Reorder["suppliers"] }> {
  const [packs, cover, ordered, atTill, soldOut] = await Promise.all([
    readEveryPack(container),
    readCover(container, days),
    readRecentOrderSales(container),
    readRecentTillSales(container),
    readSoldOutDays(container),
  ])
  const groups = bySupplier(
    reorderLines({ packs, cover, ordered, atTill, soldOut }, days, Date.now()),
  )
  return {
    suppliers: groups.map(({ name, lines }) => ({ name, lines: lines.length })),
    lines: groups
      .filter(({ name }) => supplier === undefined || supplierKey(name) === supplierKey(supplier))
      .flatMap(({ lines }) => lines)
      .filter(searchFor(q)),
  }
}

function costOf({ costPence, quantity }: ReorderLine): number | null {
  return costPence === null ? null : costPence * quantity
}

export async function readReorder(
  container: MedusaContainer,
  { limit, offset, ...filter }: ReorderFilter & PageRange,
): Promise<Reorder> {
  const { lines, suppliers } = await readLines(container, filter)
  return {
    rows: lines.slice(offset, offset + limit),
    count: lines.length,
    costPence: sum(lines.map((line) => costOf(line) ?? 0)),
    uncostedLines: lines.filter(({ costPence }) => costPence === null).length,
    suppliers,
  }
}

export async function exportReorder(
  container: MedusaContainer,
  filter: ReorderFilter,
  res: MedusaResponse,
): Promise<void> {
  const { lines } = await readLines(container, filter)
  const whose = filter.supplier === undefined ? "" : slugify(filter.supplier || NO_SUPPLIER)
  // The browser reads the file's name from a header, which holds only ASCII.
  sendCsv(res, /^[\w-]+$/.test(whose) ? `reorder-${whose}` : "reorder", lines, {
    ...NAME_COLUMNS,
    Order: ({ quantity }) => quantity,
    "Cost each (£)": ({ costPence }) => pounds(costPence),
    "Cost (£)": (line) => pounds(costOf(line)),
    "Left to sell": ({ stock }) => stock,
    "Will leave sale unsold": ({ expiring }) => expiring,
    "Sold a week": ({ soldAWeek }) => soldAWeek,
    "Reorder level": ({ reorderLevel }) => reorderLevel,
  })
}
