import type { InputOf } from "#contracts/routes"
import { readDate, Unreadable } from "#features/import"
import { wrongField } from "#platform/refusal"
import { occasionOf } from "./rules/entries"
import { type SaleTime, saleTimeOf, type TillLine } from "./rules/till-line"

type SentSale = InputOf<"POST /admin/till/sales">["sales"][number]

function timeOf({ at }: SentSale, index: number, now: Date): SaleTime | null {
  try {
    return at ? saleTimeOf(readDate(at), now) : null
  } catch (error) {
    throw error instanceof Unreadable ? wrongField(`sales.${index}.at`, error.message) : error
  }
}

/** A till's queue can hold one sale twice, and then it counts once. */
export function linesOfSales(sales: SentSale[], now: Date): TillLine[] {
  const seen = new Set<string>()
  return sales.flatMap((sale, index) => {
    const heading = { till: sale.till, receipt: sale.id, when: timeOf(sale, index, now) }
    const occasion = occasionOf(heading).join()
    if (seen.has(occasion)) return []
    seen.add(occasion)
    return sale.lines.map(({ totalPence = null, ...line }) => ({
      ...{ ...heading, ...line, name: "" },
      takingsPence: totalPence && Math.abs(totalPence),
    }))
  })
}
