import type { MedusaContainer } from "@medusajs/framework/types"
import type { InputOf } from "#contracts/routes"
import type { SalesReport } from "#contracts/till/report"
import { enterLines } from "./enter-lines"
import { linesOfSales } from "./sent-lines"

export async function takeSales(
  container: MedusaContainer,
  { sales }: InputOf<"POST /admin/till/sales">,
  authorId: string,
): Promise<SalesReport> {
  const lines = linesOfSales(sales, new Date())
  const sender = { authorId, isPreview: false }
  const { tally, unknown, remarks } = await enterLines(container, lines, sender)
  return { ...tally.totals, unknown, warnings: remarks }
}
