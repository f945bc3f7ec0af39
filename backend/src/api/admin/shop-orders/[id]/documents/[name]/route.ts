import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import { DOCUMENT_POLICY } from "#contracts/orders/order"
import { notFound } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { readDocuments } from "../../../../../../features/books/read-documents"
import { renderDocument } from "../../../../../../features/books/rules/render-document"
import { renderSheet } from "../../../../../../features/books/rules/render-sheet"
import { readManagedOrder } from "../../../../../../features/orders/managed-orders"
import { currentShop } from "../../../../../../features/settings/current-shop"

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
