import type { DocumentLine, VatDocument } from "#contracts/books/vat-document"
import { nameWithExtras } from "#contracts/cart/delivery-charge"
import { besideName } from "#contracts/catalogue/naming"
import { assembleAddress } from "#contracts/checkout/details"
import { formatDate } from "#contracts/common/dates"
import type { SoldLine } from "#contracts/orders/sale"
import type { Particulars } from "#features/books"
import { breakdownOf } from "./credits"
import { CREDIT_REASONS } from "./history"
import type { Order } from "./order"
import { byId, type Credit } from "./state"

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
  return { name: line.name, nativeName: line.nativeName, ...besideName(line) }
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
    lines: lines.map((line) => {
      const { quantity, pricePence, totalPence, vatRate } = line
      return { ...wordingOf(line), quantity, pricePence, totalPence, vatRate }
    }),
  }
}

export function creditNoteFor(order: Order, credit: Credit, invoice: VatDocument): Particulars {
  return {
    ...particularsOf(order),
    kind: "creditNote",
    corrects: `${invoice.number} of ${formatDate(invoice.issuedAt, "prose")}`,
    reason: CREDIT_REASONS[credit.reason],
    breakdown: breakdownOf(order.sale, credit),
    vatNumber: invoice.seller.vatNumber,
    lines: credit.lines.map(({ lineId, units, pence }) => {
      const line = byId(order.sale.lines, lineId)
      const { vatRate } = line
      const pricePence = units && Math.round(pence / units)
      return { ...wordingOf(line), quantity: units, pricePence, totalPence: pence, vatRate }
    }),
  }
}
