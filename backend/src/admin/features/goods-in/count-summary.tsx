import { Alert, Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { londonClock } from "#contracts/common/dates"
import type { PackStock } from "#contracts/stock/stock-row"
import { formatCount } from "../../lib/format"
import { type CountValues, outcomeOf, shelfTotal } from "./count-values"

export function describeDifference(counted: number, expected: number): string {
  const by = counted - expected
  return by === 0
    ? "as expected"
    : `${formatCount(Math.abs(by))} ${by > 0 ? "more" : "fewer"} than expected`
}

export function Expected({ pack }: { pack: PackStock }): ReactElement {
  const away = pack.batches.flatMap(({ elsewhere }) => elsewhere ?? [])
  return (
    <div className="flex flex-col gap-y-1">
      <p className="txt-xlarge-plus">
        The shelf should hold {formatCount(Math.max(0, shelfTotal(pack)))}
      </p>
      <Text size="small" className="text-ui-fg-subtle">
        {pack.reserved > 0
          ? `Count everything, including the ${formatCount(pack.reserved)} sold but not yet packed.`
          : "Count everything, including any that are sold but not yet packed."}
        {away.length > 0 && ` Leave out what is at ${[...new Set(away)].join(" and ")}.`}
      </Text>
      {pack.countCause && (
        <Alert variant="warning" className="mt-2">
          {pack.countCause}
        </Alert>
      )}
    </div>
  )
}

export function Outcome({ pack, values }: { pack: PackStock; values: CountValues }): ReactElement {
  const outcome = outcomeOf(values, pack, londonClock(new Date()).day)
  const lacking = outcome ? pack.reserved - outcome.total : 0
  return (
    <div role="status" className="txt-medium bg-ui-bg-subtle rounded-lg border px-3 py-2">
      {outcome ? (
        <>
          <p>
            {formatCount(outcome.total)} counted,{" "}
            {describeDifference(outcome.total, shelfTotal(pack))}.
          </p>
          <p className="font-medium">
            That leaves {values.found.some(({ day }) => day) && outcome.forSale > 0 && "up to "}
            {formatCount(outcome.forSale)} for sale.
            {lacking > 0 && ` Open orders will be ${formatCount(lacking)} short.`}
          </p>
        </>
      ) : (
        <p className="text-ui-fg-subtle">Fill in your count to see what is left for sale.</p>
      )}
    </div>
  )
}
