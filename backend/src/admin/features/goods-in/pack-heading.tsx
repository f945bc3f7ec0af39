import { Heading, Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import { underName } from "#contracts/catalogue/naming"
import type { StockRow } from "#contracts/stock/stock-row"
import { namedOf } from "./pack-name"

export const TEXT_LINK =
  "txt-compact-small-plus text-ui-fg-interactive inline-flex min-h-11 shrink-0 items-center hover:underline"

export function PackHeading({ pack }: { pack: StockRow }): ReactElement {
  return (
    <div className="flex items-center gap-x-4 px-4 py-3 sm:px-6">
      <div className="flex-1 [overflow-wrap:anywhere]">
        <Heading level="h2">{pack.productName}</Heading>
        <Text size="small" className="text-ui-fg-subtle">
          {underName(namedOf(pack), pack.shelf && `Shelf ${pack.shelf}`)}
        </Text>
      </div>
      <Link to={`/stock/pack/${pack.variantId}`} className={TEXT_LINK}>
        History
      </Link>
    </div>
  )
}
