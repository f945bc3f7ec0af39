import type { VatDocument } from "#contracts/books/vat-document"
import { besideName } from "#contracts/catalogue/naming"
import type { SoldLine } from "#contracts/orders/sale"
import { type Order, substitutesInvoiceId } from "#features/orders"

/** One line of an invoice or credit note. A credit note's amounts are below nothing. */
export interface SalesLine {
  document: VatDocument
  email: string
  description: string
  sku: string | null
  /** None for delivery, and for a reduction in price. */
  units: number | null
  vatRate: number
  netPence: number
  vatPence: number
}

interface Part {
  lineId?: string
  rate?: number
  units?: number
  pence: number
  vatPence: number
}

function partOf({ id, quantity, paidPence, vatPence }: SoldLine): Part {
  return { lineId: id, units: quantity, pence: paidPence, vatPence }
}

function partsOf({ id: orderId, sale, state }: Order, id: string): Part[] {
  const pick = state.picks.find((one) => substitutesInvoiceId(one) === id)
  if (pick) return pick.substitutes.map(partOf)
  if (id !== orderId) {
    const credit = state.credits.find(({ creditId }) => creditId === id)
    if (!credit) throw new Error(`The ledger of ${orderId} has no credit ${id}`)
    return [...credit.lines, ...credit.delivery]
  }
  return [
    ...sale.lines.map(partOf),
    ...sale.breakdown.rates
      .map(({ rate, delivery }) => ({
        rate,
        pence: delivery.grossPence,
        vatPence: delivery.vatPence,
      }))
      .filter(({ pence }) => pence > 0),
  ]
}

/** The pence are the ledger's, from which the document's own totals were made. */
export function salesLinesOf(order: Order, id: string, document: VatDocument): SalesLine[] {
  const signed = (pence: number): number => (document.kind === "creditNote" ? 0 - pence : pence)
  return partsOf(order, id).map(({ lineId, rate = 0, units, pence, vatPence }) => {
    const line = order.state.lines.find((sold) => sold.id === lineId)
    const beside = line && besideName(line)
    const name = beside
      ? [beside.brand, line.name, beside.size].filter(Boolean).join(", ")
      : order.sale.delivery.name
    const isWeighing = order.state.picks.some(({ pickId }) => pickId === id)
    const remarks = [
      line?.replaces && "substitute",
      units === 0 && (isWeighing ? "lighter than was charged" : "price reduced"),
    ].filter(Boolean)
    return {
      document,
      email: order.head.contact.email,
      description: remarks.length > 0 ? `${name} (${remarks.join(", ")})` : name,
      sku: line?.sku ?? null,
      units: units || null,
      vatRate: line?.vatRate ?? rate,
      netPence: signed(pence - vatPence),
      vatPence: signed(vatPence),
    }
  })
}

export function xeroTaxType({ document, vatRate }: SalesLine): string {
  if (document.breakdown.untaxed === "unregistered") return "No VAT"
  return vatRate === 0 ? "Zero Rated Income" : `${vatRate}% (VAT on Income)`
}

/** Xero multiplies these, so a line that does not divide into whole pence goes in as one unit. */
export function xeroUnits({ units, netPence, description }: SalesLine): {
  quantity: number
  pence: number
  description: string
} {
  if (units && netPence % units === 0)
    return { quantity: units, pence: netPence / units, description }
  return {
    quantity: 1,
    pence: netPence,
    description: units ? `${units} × ${description}` : description,
  }
}

/** A document keeps its address on one line, which ends with the town, the postcode and the country. */
export function addressOf({
  document,
}: SalesLine): Partial<Record<"street" | "city" | "postcode" | "country", string>> {
  const parts = document.buyer.address.split(", ")
  const [city, postcode, country] = parts.slice(-3)
  return { street: parts.slice(0, -3).join(", "), city, postcode, country }
}
