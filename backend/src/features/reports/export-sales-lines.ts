import type { MedusaResponse } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { VatDocument } from "#contracts/books/vat-document"
import { XERO_DOCUMENTS_A_FILE, type XeroExport } from "#contracts/books/vat-report"
import { type DayRange, londonClock } from "#contracts/common/dates"
import { listDocumentIds, readDocumentsById } from "#features/books"
import { readOrders } from "#features/orders"
import { streamCsv } from "#platform/csv"
import { takesLivePayments } from "#platform/environment"
import { inBatches } from "#platform/rules/batches"
import {
  addressOf,
  type SalesLine,
  salesLinesOf,
  xeroTaxType,
  xeroUnits,
} from "./rules/sales-lines"

const BATCH = 100
const TREATMENTS = { export: "Export", unregistered: "No VAT number" }

async function* readLines(container: MedusaContainer, ids: string[]): AsyncIterable<SalesLine[]> {
  for (const batch of inBatches(ids, BATCH)) {
    const issued = await readDocumentsById(container, batch)
    const orders = await readOrders(
      container,
      issued.map(({ orderId }) => orderId),
    )
    yield issued.flatMap(({ id, orderId, document }) => {
      const order = orders.find((candidate) => candidate.id === orderId)
      if (!order) throw new Error(`${document.number} has no order`)
      return salesLinesOf(order, id, document)
    })
  }
}

function fileName(name: string): string {
  return takesLivePayments() ? name : `test-${name}`
}

function dayOf({ issuedAt }: VatDocument): string {
  return londonClock(new Date(issuedAt)).day
}

/** The same documents as the VAT report of these days. */
export async function exportSalesLines(
  container: MedusaContainer,
  range: DayRange,
  res: MedusaResponse,
): Promise<void> {
  await streamCsv(
    res,
    fileName("sales-lines"),
    readLines(container, await listDocumentIds(container, range)),
    {
      Date: ({ document }) => dayOf(document),
      Type: ({ document }) => (document.kind === "invoice" ? "Invoice" : "Credit note"),
      Number: ({ document }) => document.number,
      Order: ({ document }) => document.orderNumber,
      Customer: ({ document }) => document.buyer.name,
      Company: ({ document }) => document.buyer.company ?? "",
      SKU: ({ sku }) => sku,
      Description: ({ description }) => description,
      Quantity: ({ units }) => units,
      "VAT rate (%)": ({ vatRate }) => vatRate,
      "VAT treatment": ({ document: { breakdown } }) =>
        breakdown.untaxed ? TREATMENTS[breakdown.untaxed] : "UK",
      "Net (£)": ({ netPence }) => netPence / 100,
      "VAT (£)": ({ vatPence }) => vatPence / 100,
      "Gross (£)": ({ netPence, vatPence }) => (netPence + vatPence) / 100,
      "Credited for": ({ document: { kind, reason = "" } }) => (kind === "invoice" ? "" : reason),
    },
  )
}

/** Xero's sales invoice template, with amounts before VAT. */
export async function exportForXero(
  container: MedusaContainer,
  { part, accountCode, ...range }: XeroExport,
  res: MedusaResponse,
): Promise<void> {
  const ids =
    inBatches(await listDocumentIds(container, range), XERO_DOCUMENTS_A_FILE)[part - 1] ?? []
  const british = (day: string): string => day.split("-").reverse().join("/")
  const none = (): null => null
  await streamCsv(res, fileName(`xero-${part}`), readLines(container, ids), {
    "*ContactName": ({ document: { buyer } }) => buyer.company || buyer.name,
    EmailAddress: ({ email }) => email,
    POAddressLine1: (line) => addressOf(line).street ?? null,
    POAddressLine2: none,
    POAddressLine3: none,
    POAddressLine4: none,
    POCity: (line) => addressOf(line).city ?? null,
    PORegion: none,
    POPostalCode: (line) => addressOf(line).postcode ?? null,
    POCountry: (line) => addressOf(line).country ?? null,
    "*InvoiceNumber": ({ document }) => document.number,
    Reference: ({ document }) => `Order ${document.orderNumber}`,
    "*InvoiceDate": ({ document }) => british(dayOf(document)),
    "*DueDate": ({ document }) => british(document.dueDay ?? dayOf(document)),
    Total: ({ document: { kind, breakdown } }) =>
      ((kind === "invoice" ? 1 : -1) * breakdown.totalPence) / 100,
    // A code that Xero does not have as an item would stop the import.
    InventoryItemCode: none,
    "*Description": (line) => xeroUnits(line).description,
    "*Quantity": (line) => xeroUnits(line).quantity,
    "*UnitAmount": (line) => xeroUnits(line).pence / 100,
    Discount: none,
    "*AccountCode": () => accountCode,
    "*TaxType": xeroTaxType,
    TaxAmount: ({ vatPence }) => vatPence / 100,
    TrackingName1: none,
    TrackingOption1: none,
    TrackingName2: none,
    TrackingOption2: none,
    Currency: () => "GBP",
    BrandingTheme: none,
  })
}
