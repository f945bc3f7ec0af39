import type { MedusaContainer } from "@medusajs/framework/types"
import type { SheetsInput } from "#contracts/queue/routes"
import { findOrderIds, readOrders, renderSheets } from "#features/orders"
import { chooseSheets } from "./rules/choose-sheets"

/** In the order in which they are asked for. */
export async function printSheets(
  container: MedusaContainer,
  { sheet, numbers }: SheetsInput,
): Promise<string> {
  const ids = await findOrderIds(container, numbers)
  const orders = (await readOrders(container, [...ids.values()])).sort(
    (a, b) => numbers.indexOf(a.head.displayId) - numbers.indexOf(b.head.displayId),
  )
  const { printed, leftOut } = chooseSheets(sheet, orders)
  const unknown = numbers
    .filter((number) => !ids.has(number))
    .map((number) => `There is no order ${number}.`)
  return renderSheets(container, sheet, printed, [...leftOut, ...unknown])
}
