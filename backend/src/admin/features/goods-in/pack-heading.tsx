import { Button, Heading, Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import { underName } from "#contracts/catalogue/naming"
import type { StockRow } from "#contracts/stock/stock-row"
import { namedOf } from "./pack-name"

export function PackHeading({ pack }: { pack: StockRow }): ReactElement {
  return (
    <div className="flex items-center gap-x-4 px-6 py-3">
      <div className="flex-1 [overflow-wrap:anywhere]">
        <Heading level="h2">{pack.productName}</Heading>
        <Text size="small" className="text-ui-fg-subtle">
          {underName(namedOf(pack), pack.shelf && `Shelf ${pack.shelf}`)}
        </Text>
      </div>
      <Button asChild variant="secondary" className="h-11 shrink-0">
        <Link to={`/stock/${pack.variantId}`}>Details</Link>
      </Button>
    </div>
  )
}
