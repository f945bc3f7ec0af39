import type { ReactNode } from "react"
import type { Deal } from "#contracts/catalogue/product"
import { formatUnitPrice } from "#contracts/common/money"

/** A price with a condition must be shown with a unit price of its own. */
export function DealLine({ deal }: { deal: Deal }): ReactNode {
  return (
    <>
      <b className="font-semibold text-red">{deal.terms}</b>{" "}
      {deal.unitPrice && (
        <span className="inline-block text-muted">{`(${formatUnitPrice(deal.unitPrice)})`}</span>
      )}
    </>
  )
}
