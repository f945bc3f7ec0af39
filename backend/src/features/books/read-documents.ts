import type { MedusaContainer } from "@medusajs/framework/types"
import { type VatDocument, vatDocumentSchema } from "#contracts/books/vat-document"
import { sql } from "#platform/sql"

/** An order's invoice and then its credit notes, by the id of the order or refund that each is for. */
export async function readDocuments(
  container: MedusaContainer,
  orderId: string,
): Promise<Map<string, VatDocument>> {
  const rows = await sql<{ id: string; content: unknown }>(
    container,
    "select id, content from issued_document where order_id = :orderId order by id <> order_id, sequence",
    { orderId },
  )
  return new Map(rows.map(({ id, content }) => [id, vatDocumentSchema.parse(content)]))
}

/** Pretend payments have series of their own, so a shop's first real invoice is number 1. */
export function seriesOf(kind: VatDocument["kind"], demo: boolean): string {
  return `${demo ? "TEST-" : ""}${kind === "invoice" ? "INV" : "CN"}`
}
