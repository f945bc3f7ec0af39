import type { MedusaContainer } from "@medusajs/framework/types"
import { renderSheets } from "#features/orders"
import { notFound } from "#platform/refusal"
import { finishedBy } from "./finish"
import { readFamily } from "./read-groups"

/** A slip has the customer's address, so a picker has only those of their own totes. */
export async function renderToteSlips(
  container: MedusaContainer,
  pickerId: string,
  toteId: string,
): Promise<string> {
  const orders = finishedBy(await readFamily(container, toteId), pickerId)
  if (orders.length === 0) throw notFound("You have not finished picking that order")
  return renderSheets(container, "packing-slip", orders)
}
