import type { MedusaContainer } from "@medusajs/framework/types"
import type { Sheet } from "#contracts/orders/managed-order"
import { readDocuments, renderDocument, renderSheets } from "#features/books"
import { currentShop } from "#features/settings"
import { notFound } from "#platform/refusal"
import { readOrder } from "./ledger"
import { toManagedOrder } from "./managed-orders"

async function renderBenchSheets(
  container: MedusaContainer,
  sheet: Sheet,
  orderIds: string[],
): Promise<string> {
  const orders = await Promise.all(
    orderIds.map(async (id) => toManagedOrder(container, await readOrder(container, id))),
  )
  return renderSheets(sheet, orders, currentShop().settings.details)
}

/** For a tote's orders. It shows no money, so a picker may have it. */
export function renderSlips(container: MedusaContainer, orderIds: string[]): Promise<string> {
  return renderBenchSheets(container, "packing-slip", orderIds)
}

/** `name` is that of a sheet for the packing bench, or the number of an invoice or credit note. */
export async function renderOrderPaper(
  container: MedusaContainer,
  orderId: string,
  name: string,
): Promise<string> {
  if (name === "pick-list" || name === "packing-slip")
    return renderBenchSheets(container, name, [orderId])
  const documents = await readDocuments(container, orderId)
  const document = [...documents.values()].find(({ number }) => number === name)
  if (!document) throw notFound("Document not found")
  return renderDocument(document)
}
