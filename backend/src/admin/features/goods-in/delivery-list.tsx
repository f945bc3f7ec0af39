import { Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import { sum } from "#contracts/common/pence"
import { EmptyState } from "../../components/query-state"
import { countOf, formatCount } from "../../lib/format"
import type { Entry } from "./use-delivery"

export function DeliveryList({
  entries,
  supplier,
}: {
  entries: Entry[]
  supplier: string
}): ReactElement {
  if (entries.length === 0)
    return (
      <EmptyState
        title="Nothing entered yet"
        message="What you save is in stock at once, and is listed here to check against the delivery note."
      />
    )
  return (
    <>
      <Text size="small" className="text-ui-fg-subtle px-6 py-3 [overflow-wrap:anywhere]">
        {countOf(entries.length, "line")},{" "}
        {countOf(sum(entries.map(({ quantity }) => quantity)), "pack")}
        {supplier && `, from ${supplier}`}. To put a mistake right, open its line and count the
        pack.
      </Text>
      <ul aria-label="Entered" className="divide-y">
        {entries.map(({ packId, name, quantity, details, isOffSale }, index) => (
          <li key={entries.length - index}>
            <Link
              to={`/stock/${packId}`}
              className="hover:bg-ui-bg-base-hover flex min-h-14 items-center gap-x-4 px-6 py-2"
            >
              <span className="flex flex-1 flex-col [overflow-wrap:anywhere]">
                <span className="txt-medium-plus">{name}</span>
                <span className="txt-small text-ui-fg-subtle">{details}</span>
                {isOffSale && (
                  <span className="txt-small-plus text-ui-fg-error">
                    Not on sale, because of its date
                  </span>
                )}
              </span>
              <span className="txt-large-plus tabular-nums">+{formatCount(quantity)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </>
  )
}
