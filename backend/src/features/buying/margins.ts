import type { MedusaResponse } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { MarginFilter } from "#contracts/buying/inputs"
import type { MarginLine, Margins } from "#contracts/buying/margins"
import type { PageRange } from "#contracts/common/paging"
import { sendCsv } from "#platform/csv"
import { takesLivePayments } from "#platform/environment"
import { NAME_COLUMNS, pounds } from "./csv-cells"
import { readMarginLines } from "./margin-lines"
import { addFigures } from "./rules/margin"
import { sortLines } from "./rules/margin-order"
import { searchFor } from "./rules/packs"

async function findLines(
  container: MedusaContainer,
  { q, sort, ...range }: MarginFilter,
): Promise<MarginLine[]> {
  return sortLines((await readMarginLines(container, range)).filter(searchFor(q)), sort)
}

export async function readMargins(
  container: MedusaContainer,
  { limit, offset, ...filter }: MarginFilter & PageRange,
): Promise<Margins> {
  const lines = await findLines(container, filter)
  return {
    rows: lines.slice(offset, offset + limit),
    count: lines.length,
    live: takesLivePayments(),
    total: addFigures(lines),
    unknown: {
      margin: lines.filter(({ marginPence }) => marginPence === null).length,
      waste: lines.filter(({ wastedPence }) => wastedPence === null).length,
    },
  }
}

export async function exportMargins(
  container: MedusaContainer,
  filter: MarginFilter,
  res: MedusaResponse,
): Promise<void> {
  sendCsv(res, `margins-${filter.from}-to-${filter.to}-made`, await findLines(container, filter), {
    ...NAME_COLUMNS,
    "Units sold": ({ units }) => units,
    "At the till": ({ tillUnits }) => tillUnits,
    "With no takings": ({ unpricedUnits }) => unpricedUnits,
    "Sales with VAT (£)": ({ takingsPence }) => pounds(takingsPence),
    "Sales (£)": ({ salesPence }) => pounds(salesPence),
    "Cost (£)": ({ costPence }) => pounds(costPence),
    "Margin (£)": ({ marginPence }) => pounds(marginPence),
    "Margin (%)": ({ marginPercent }) => marginPercent,
    "Units wasted": ({ wastedUnits }) => wastedUnits,
    "Waste (£)": ({ wastedPence }) => pounds(wastedPence),
    "Count difference": ({ countedUnits }) => countedUnits,
    "Count difference (£)": ({ countedPence }) => pounds(countedPence),
  })
}
