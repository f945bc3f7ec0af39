import type { ReactElement, ReactNode } from "react"
import { Link } from "react-router-dom"
import type { PackName } from "#contracts/buying/reorder"
import { underName } from "#contracts/catalogue/naming"
import type { Column } from "../../components/paged-table"

/** An amount, and a few words under it. */
export function Amount({
  children,
  note,
}: {
  children: ReactNode
  note?: ReactNode
}): ReactElement {
  return (
    <>
      <span className="text-ui-fg-base tabular-nums">{children}</span>
      {note && <span className="txt-compact-xsmall block">{note}</span>}
    </>
  )
}

/** The pack's name and then these columns, which a phone shows under the name. */
export function packColumns<Line extends PackName>(
  packIdOf: (line: Line) => string | null,
  figures: Column<Line>[],
): Column<Line>[] {
  const name = (line: Line): ReactElement => {
    const [packId, { productName, supplier }] = [packIdOf(line), line]
    return (
      <div className="flex min-w-48 flex-col items-start gap-y-0.5">
        {packId ? (
          <Link to={`/stock/${packId}`} className="text-ui-fg-base font-medium hover:underline">
            {productName}
          </Link>
        ) : (
          <span className="text-ui-fg-base font-medium">{productName}</span>
        )}
        {underName({ ...line, name: productName }, supplier && `From ${supplier}`)}
        <dl className="grid w-full grid-cols-3 gap-2 py-1 sm:hidden">
          {figures.map(({ heading, cell }) => (
            <div key={heading}>
              <dt className="txt-compact-xsmall">{heading}</dt>
              <dd>{cell(line)}</dd>
            </div>
          ))}
        </dl>
      </div>
    )
  }
  return [
    { heading: "Product", cell: name },
    ...figures.map((column) => ({ ...column, secondary: true })),
  ]
}
