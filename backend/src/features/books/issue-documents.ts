import type { MedusaContainer } from "@medusajs/framework/types"
import type { DocumentLine, VatDocument } from "#contracts/books/vat-document"
import { assembleAddress } from "#contracts/checkout/details"
import { formatDate } from "#contracts/common/dates"
import { currentShop } from "#features/settings"
import type { PlacedOrder } from "#medusa/tables/placed-order"
import { type Holding, withLock } from "#platform/locks"
import { sql } from "#platform/sql"
import { BOOKS_MODULE } from "./module"
import { readDocuments, seriesOf } from "./read-documents"
import { creditFor } from "./rules/credit"

type Particulars = Pick<VatDocument, "kind" | "corrects" | "lines" | "breakdown"> & {
  /** Of the sale, whatever the shop's is now. */
  vatNumber: string | undefined
}

function issue(
  container: MedusaContainer,
  order: PlacedOrder,
  id: string,
  { vatNumber, ...particulars }: Particulars,
): Promise<VatDocument> {
  const { demo, details, delivery } = order.snapshot
  const shop = currentShop().settings.details
  const { name, companyName, companyNumber, address } = shop
  const series = seriesOf(particulars.kind, demo)
  // Not a database sequence, which skips a number whenever a write fails.
  return withLock(container, `documents:${series}`, async () => {
    const [last] = await sql<{ sequence: number | null }>(
      container,
      "select max(sequence) as sequence from issued_document where series = :series",
      { series },
    )
    const sequence = (last?.sequence ?? 0) + 1
    const document: VatDocument = {
      ...particulars,
      number: `${series}-${String(sequence).padStart(6, "0")}`,
      issuedAt: new Date().toISOString(),
      orderNumber: order.number,
      demo,
      seller: { name, companyName, companyNumber, vatNumber: vatNumber ?? shop.vatNumber, address },
      buyer: {
        name: `${details.firstName} ${details.lastName}`,
        address: assembleAddress(details) ?? "",
      },
      deliveryName: delivery.name,
    }
    await container
      .resolve(BOOKS_MODULE)
      .createIssuedDocuments({ id, order_id: order.id, series, sequence, content: { ...document } })
    return document
  })
}

function toDocumentLine({
  name,
  size,
  quantity,
  pricePence,
  totalPence,
  vatRate,
}: DocumentLine): DocumentLine {
  return { name, size, quantity, pricePence, totalPence, vatRate }
}

/** Issues whichever of a paid order's invoice and credit notes are missing. */
export async function issueDocuments(
  container: Holding<"order-books">,
  order: PlacedOrder,
): Promise<Map<string, VatDocument>> {
  const documents = await readDocuments(container, order.id)
  const { lines, breakdown, vatNumber } = order.snapshot
  const invoice =
    documents.get(order.id) ??
    (await issue(container, order, order.id, {
      kind: "invoice",
      corrects: null,
      lines: lines.map(toDocumentLine),
      breakdown,
      vatNumber,
    }))
  documents.set(order.id, invoice)

  for (const refund of order.payment?.refunds ?? []) {
    if (!refund.whole || documents.has(refund.id)) continue
    const earlier = [...documents.values()]
      .filter((document) => document !== invoice)
      .map((credit) => credit.breakdown)
    const line = refund.metadata?.line
    const note = await issue(container, order, refund.id, {
      kind: "creditNote",
      corrects: `${invoice.number} of ${formatDate(invoice.issuedAt, "prose")}`,
      lines: line ? [line] : [],
      breakdown: creditFor(invoice.breakdown, earlier, refund.pence, line?.vatRate),
      vatNumber: invoice.seller.vatNumber,
    })
    documents.set(refund.id, note)
  }
  return documents
}
