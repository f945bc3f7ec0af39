import type { ReactElement } from "react"
import type { DocumentLine } from "#contracts/books/vat-document"
import type { Breakdown } from "#contracts/common/breakdown"
import { formatPence, summaryRows } from "#contracts/common/money"
import { penceLessVat, sum } from "#contracts/common/pence"

function Headings({ names }: { names: string[] }): ReactElement {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  )
}

function AmountsRow({ label, amounts }: { label: string; amounts: number[] }): ReactElement {
  return (
    <tr>
      <th scope="row">{label}</th>
      {amounts.map((pence, column) => (
        <td key={column}>{formatPence(pence)}</td>
      ))}
    </tr>
  )
}

/** A full VAT invoice must give each unit's price before VAT. No total is made from it. */
function netUnitPence({ pricePence, vatRate }: DocumentLine): number {
  return penceLessVat(pricePence, vatRate)
}

function UnitPrice(line: DocumentLine): ReactElement {
  return (
    <>
      {formatPence(line.pricePence)}
      {line.vatRate > 0 && <small>{formatPence(netUnitPence(line))}&nbsp;net</small>}
    </>
  )
}

function Detail({ brand, nativeName, size, quantity, note }: DocumentLine): ReactElement {
  const detail = [brand, nativeName, size, quantity === 0 && !note && "price reduced"]
    .filter(Boolean)
    .join(" · ")
  return (
    <>
      {detail && <small>{detail}</small>}
      {note && <small>{note}</small>}
    </>
  )
}

export function LinesTable({
  lines,
  showsVat,
}: {
  lines: DocumentLine[]
  showsVat: boolean
}): ReactElement {
  return (
    <table aria-label="Goods">
      <Headings names={["Item", "Qty", "Unit price", ...(showsVat ? ["VAT"] : []), "Amount"]} />
      <tbody>
        {lines.map((line, index) => (
          <tr key={index}>
            <th scope="row">
              {line.name}
              <Detail {...line} />
            </th>
            <td>{line.quantity || "–"}</td>
            <td>{line.quantity > 0 ? <UnitPrice {...line} /> : "–"}</td>
            {showsVat && <td>{line.vatRate}%</td>}
            <td>{formatPence(line.totalPence)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function SummaryTable({
  breakdown,
  total,
}: {
  breakdown: Breakdown
  total: string
}): ReactElement {
  const rows = summaryRows(breakdown)
  // The VAT row is the goods' alone, so "£0.00" would mislead on a credit for delivery only.
  const hasGoods = breakdown.subtotalPence !== 0 || breakdown.vatPence !== 0
  return (
    <table className="summary" aria-label="Summary">
      <tbody>
        {(hasGoods ? rows : rows.slice(-1)).map(({ label, pence }) => (
          <AmountsRow key={label} label={label} amounts={[pence]} />
        ))}
      </tbody>
      <tfoot>
        <AmountsRow label={total} amounts={[breakdown.totalPence]} />
      </tfoot>
    </table>
  )
}

function netVatGross(vatPence: number, grossPence: number): number[] {
  return [grossPence - vatPence, vatPence, grossPence]
}

export function RatesTable({ breakdown }: { breakdown: Breakdown }): ReactElement {
  const shares = [
    ...breakdown.rates.map(({ rate, goods }) => ({ label: `Goods at ${rate}%`, ...goods })),
    ...breakdown.rates.map(({ rate, delivery }) => ({
      label: `Delivery at ${rate}%`,
      ...delivery,
    })),
  ].filter(({ grossPence, vatPence }) => grossPence !== 0 || vatPence !== 0)
  const allVat = sum(shares.map(({ vatPence }) => vatPence))
  return (
    <table className="rates">
      <caption>VAT by rate</caption>
      <Headings names={["Supply", "Net", "VAT", "Gross"]} />
      <tbody>
        {shares.map(({ label, vatPence, grossPence }) => (
          <AmountsRow key={label} label={label} amounts={netVatGross(vatPence, grossPence)} />
        ))}
      </tbody>
      <tfoot>
        <AmountsRow label="Total" amounts={netVatGross(allVat, breakdown.totalPence)} />
      </tfoot>
    </table>
  )
}
