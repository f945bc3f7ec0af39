import type { ReactElement } from "react"
import { formatDate } from "../../contracts/dates"
import { DOCUMENT_NAMES } from "../../contracts/order"
import type { VatDocument } from "../../contracts/vat-document"
import { DocumentPage } from "./document-page"
import { renderHtml } from "./render-html"
import { LinesTable, RatesTable, SummaryTable } from "./tables"

const WORDING = {
  invoice: { number: "Invoice number", date: "Date and tax point", total: "Total paid" },
  creditNote: { number: "Credit note number", date: "Date", total: "Total refunded" },
}

function Particulars({
  kind,
  number,
  issuedAt,
  orderNumber,
  corrects,
  deliveryName,
}: VatDocument): ReactElement {
  const particulars = [
    [WORDING[kind].number, number],
    [WORDING[kind].date, formatDate(issuedAt, "prose")],
    ["Order number", orderNumber],
    kind === "invoice" ? ["Delivery", deliveryName] : ["Corrects invoice", corrects],
  ].filter(([, value]) => value)
  return (
    <dl>
      {particulars.map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

function Parties({ seller, buyer }: VatDocument): ReactElement {
  const { name, companyName, address, companyNumber, vatNumber } = seller
  return (
    <div className="parties">
      <section>
        <h2>Seller</h2>
        <p>
          <strong>{companyName || name}</strong>
        </p>
        {companyName && companyName !== name && <p>Trading as {name}</p>}
        {address && <p>{address}</p>}
        {companyNumber && <p>Company number {companyNumber}</p>}
        {vatNumber && <p>VAT number {vatNumber}</p>}
      </section>
      <section>
        <h2>Customer</h2>
        <p>
          <strong>{buyer.name}</strong>
        </p>
        <p>{buyer.address}</p>
      </section>
    </div>
  )
}

function Notes({ kind, lines, breakdown, orderNumber }: VatDocument): ReactElement {
  const notes = [
    kind === "creditNote" && `Issued for a refund on order ${orderNumber}.`,
    lines.length > 0 &&
      "Items are priced with VAT and before discounts. Net prices are without VAT, to the nearest penny.",
    breakdown.rates.some(({ delivery }) => delivery.vatPence > 0) &&
      "The summary shows the VAT on goods, and delivery with its VAT included. The table by rate shows all the VAT.",
    "Amounts are in pounds sterling.",
  ]
  return <footer>{notes.filter(Boolean).join(" ")}</footer>
}

/** A whole page that needs nothing else, so it can be served, attached to an e-mail or printed. */
export function renderDocument(document: VatDocument): string {
  const { kind, number, seller, demo, lines, breakdown } = document
  return renderHtml(
    <DocumentPage shopName={seller.name} name={DOCUMENT_NAMES[kind]} number={number}>
      {demo && (
        <p className="demo">
          <strong>Demo document.</strong> No money moved and nothing was sold. It is not valid for
          VAT.
        </p>
      )}
      <Particulars {...document} />
      <Parties {...document} />
      {lines.length > 0 && <LinesTable lines={lines} />}
      <SummaryTable breakdown={breakdown} total={WORDING[kind].total} />
      <RatesTable breakdown={breakdown} />
      <Notes {...document} />
    </DocumentPage>,
  )
}
