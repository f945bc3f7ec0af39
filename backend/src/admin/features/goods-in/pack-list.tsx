import { ChevronRight } from "@medusajs/icons"
import type { ReactElement, ReactNode } from "react"
import { underName } from "#contracts/catalogue/naming"
import type { StockRow } from "#contracts/stock/stock-row"
import { namedOf } from "./pack-name"

interface PackListProps {
  label: string
  packs: StockRow[]
  remark?: (pack: StockRow) => ReactNode
  onChoose: (pack: StockRow) => void
}

export function PackList({ label, packs, remark, onChoose }: PackListProps): ReactElement {
  return (
    <ul aria-label={label} className="divide-y">
      {packs.map((pack) => (
        <li key={pack.variantId}>
          <button
            type="button"
            className="hover:bg-ui-bg-base-hover focus-visible:bg-ui-bg-base-hover flex min-h-14 w-full items-center gap-x-3 px-6 py-2 text-left [overflow-wrap:anywhere] outline-none"
            onClick={() => onChoose(pack)}
          >
            <span className="txt-small text-ui-fg-subtle flex flex-1 flex-col">
              <span className="txt-medium-plus text-ui-fg-base">{pack.productName}</span>
              <span>{underName(namedOf(pack), pack.shelf && `Shelf ${pack.shelf}`)}</span>
              {remark && <span>{remark(pack)}</span>}
            </span>
            <ChevronRight aria-hidden className="text-ui-fg-muted shrink-0" />
          </button>
        </li>
      ))}
    </ul>
  )
}
