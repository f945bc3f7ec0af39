import type { MedusaContainer } from "@medusajs/framework/types"
import { readDocuments, renderDocument, renderSheet } from "#features/books"
import { currentShop } from "#features/settings"
import { notFound } from "#platform/refusal"
import { readOrder } from "./ledger"
import { toManagedOrder } from "./managed-orders"

/** `name` is that of a sheet for the packing bench, or the number of an invoice or credit note. */
export async function renderOrderPaper(
  container: MedusaContainer,
  orderId: string,
  name: string,
): Promise<string> {
  if (name === "pick-list" || name === "packing-slip") {
    const { details } = currentShop().settings
    return renderSheet(
      name,
      await toManagedOrder(container, await readOrder(container, orderId)),
      details,
    )
  }
  const documents = await readDocuments(container, orderId)
  const document = [...documents.values()].find(({ number }) => number === name)
  if (!document) throw notFound("Document not found")
  return renderDocument(document)
}

export async function renderSlips(container: MedusaContainer, orderIds: string[]): Promise<string> {
  const slips = orderIds.map((id) => renderOrderPaper(container, id, "packing-slip"))
  return (await Promise.all(slips)).join("")
}
