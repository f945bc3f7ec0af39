import type { DocumentLine, VatDocument } from "#contracts/books/vat-document"
import { nameWithExtras } from "#contracts/cart/delivery-charge"
import { besideName } from "#contracts/catalogue/naming"
import { roughly } from "#contracts/catalogue/weighed"
import { assembleAddress } from "#contracts/checkout/details"
import { formatDate } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { describeWeight } from "#contracts/orders/changes"
import type { SoldLine } from "#contracts/orders/sale"
import type { Particulars } from "#features/books"
import { outcomeOf, standsInFor } from "./changes"
import { breakdownOf } from "./credits"
import { CREDIT_REASONS } from "./history"
import type { Order } from "./order"
import { byId, type Credit, type FinishedPick } from "./state"

/** By the id of the order, credit or pick that each is for. */
export type Documents = Map<string, VatDocument>

function particularsOf({
  head,
  sale,
  number,
}: Order): Pick<Particulars, "orderNumber" | "demo" | "buyer" | "deliveryName"> {
  const { contact } = head
  const name = `${contact.firstName} ${contact.lastName}`
  return {
    orderNumber: number,
    demo: sale.pretend,
    buyer: contact.billing ?? {
      name,
      company: contact.company,
      address: assembleAddress(contact) ?? "",
    },
    deliveryName: nameWithExtras(sale.delivery),
  }
}

/** Settled as a document is issued and not as it is drawn, so that older ones read as they did. */
function wordingOf(line: SoldLine): Pick<DocumentLine, "name" | "brand" | "nativeName" | "size"> {
  const { brand, size } = besideName(line)
  return { name: line.name, nativeName: line.nativeName, brand, size: roughly(size, line.weighed) }
}

function invoiceLineOf(line: SoldLine, note: string): DocumentLine {
  const { quantity, pricePence, totalPence, vatRate } = line
  return { ...wordingOf(line), ...(note && { note }), quantity, pricePence, totalPence, vatRate }
}

function ceilingNote({ weighed }: SoldLine): string {
  return weighed
    ? `${formatPence(weighed.perKgPence)}/kg. The amount shown is the most that you pay. If it weighs less, the difference is credited.`
    : ""
}

/** What became of each line of a pick's credit note. A swap is credited before what is short. */
function creditNotesOf(order: Order, credit: Credit): string[] {
  const pick = order.state.picks.find(({ pickId }) => pickId === credit.creditId)
  const untold = [...(pick?.changes ?? [])]
  return credit.lines.map(({ lineId, units }) => {
    const index = untold.findIndex(
      (change) => change.lineId === lineId && (change.kind === "weighed") === (units === 0),
    )
    const [change] = index < 0 ? [] : untold.splice(index, 1)
    return change ? outcomeOf(order, change) : ""
  })
}

export function invoiceFor(order: Order): Particulars {
  const { lines, breakdown, vatNumber } = order.sale
  const { payment, dueDay } = order.state
  return {
    ...particularsOf(order),
    kind: "invoice",
    corrects: null,
    breakdown,
    vatNumber,
    ...(dueDay && !payment && { dueDay }),
    lines: lines.map((line) => invoiceLineOf(line, ceilingNote(line))),
  }
}

/** The id of the invoice for a pick's substitutes. */
export function substitutesInvoiceId({ pickId }: Pick<FinishedPick, "pickId">): string {
  return `${pickId}_substitutes`
}

export function substitutesInvoiceFor(
  order: Order,
  { substitutes }: FinishedPick,
  invoice: VatDocument,
): Particulars {
  const { payment, dueDay } = order.state
  const lines = substitutes.map(({ id, quantity, paidPence, vatPence }) => ({
    ...{ lineId: id, units: quantity, pence: paidPence, vatPence, returned: false },
  }))
  return {
    ...particularsOf(order),
    kind: "invoice",
    corrects: null,
    reason: "substitutes",
    breakdown: breakdownOf(order, { lines, delivery: [] }),
    vatNumber: invoice.seller.vatNumber,
    ...(dueDay && !payment && { dueDay }),
    lines: substitutes.map((line) => {
      const notes = [standsInFor(order, line.id), describeWeight(line.weighedGrams)]
      return invoiceLineOf(line, notes.filter(Boolean).join(". "))
    }),
  }
}

/** The invoices that charged for what it credits. */
function correctedBy(order: Order, credit: Credit, documents: Documents): VatDocument[] {
  const invoiceIdOf = (lineId: string): string => {
    const pick = order.state.picks.find(({ substitutes }) =>
      substitutes.some(({ id }) => id === lineId),
    )
    return pick ? substitutesInvoiceId(pick) : order.id
  }
  const ids = [
    ...credit.delivery.map(() => order.id),
    ...credit.lines.flatMap(({ lineId, pence }) => (pence > 0 ? invoiceIdOf(lineId) : [])),
  ]
  return [...documents].flatMap(([id, document]) => (ids.includes(id) ? document : []))
}

export function creditNoteFor(order: Order, credit: Credit, documents: Documents): Particulars {
  const invoices = correctedBy(order, credit, documents)
  const notes = creditNotesOf(order, credit)
  return {
    ...particularsOf(order),
    kind: "creditNote",
    corrects: invoices
      .map(({ number, issuedAt }) => `${number} of ${formatDate(issuedAt, "prose")}`)
      .join(" and "),
    reason: CREDIT_REASONS[credit.reason],
    breakdown: breakdownOf(order, credit),
    vatNumber: documents.get(order.id)?.seller.vatNumber,
    lines: credit.lines.map(({ lineId, units, pence }, index) => {
      const line = byId(order.state.lines, lineId)
      const [{ vatRate }, note] = [line, notes[index]]
      const pricePence = units && Math.round(pence / units)
      return {
        ...wordingOf(line),
        ...(note && { note }),
        quantity: units,
        pricePence,
        totalPence: pence,
        vatRate,
      }
    }),
  }
}
