import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import { DOCUMENT_POLICY } from "#contracts/orders/order"
import { readDocuments, renderDocument, renderSheet } from "#features/books"
import { readManagedOrder } from "#features/orders"
import { currentShop } from "#features/settings"
import { notFound } from "#platform/refusal"
import { paramOf } from "#platform/requests"

async function render(container: MedusaContainer, orderId: string, name: string): Promise<string> {
  if (name === "pick-list" || name === "packing-slip") {
    const { details } = currentShop().settings
    return renderSheet(name, await readManagedOrder(container, orderId), details)
  }
  const documents = await readDocuments(container, orderId)
  const document = [...documents.values()].find(({ number }) => number === name)
  if (!document) throw notFound("Document not found")
  return renderDocument(document)
}

/** `name` is that of a sheet for the packing bench, or the number of an invoice or credit note. */
export async function GET(req: MedusaRequest, res: MedusaResponse<string>): Promise<void> {
  const html = await render(req.scope, paramOf(req, "id"), paramOf(req, "name"))
  res
    .set({ "content-security-policy": DOCUMENT_POLICY, "cache-control": "no-store" })
    .type("html")
    .send(html)
}
