import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import type { Taken } from "#contracts/picking/walk"
import { describeBatch } from "#contracts/stock/date-mark"

/** The batches to take, and a way to name another. */
export function BatchRow({
  taken,
  onChange,
}: {
  taken: Taken[]
  onChange: () => void
}): ReactElement {
  const hasLabel = taken.some(({ mark }) => mark?.code || mark?.date)
  return (
    <div className="flex items-center gap-x-3">
      <div className="min-w-0 flex-1 text-base leading-5 [overflow-wrap:anywhere]">
        {taken.length === 0 && (
          <p className="text-ui-tag-orange-text font-medium">
            The books have none that is fit to send
          </p>
        )}
        {taken.map(({ mark, units }, index) => (
          <p key={index} className={hasLabel ? "font-medium" : "text-ui-fg-subtle"}>
            {taken.length > 1 && `${units} of `}
            {mark && describeBatch(mark)}
          </p>
        ))}
      </div>
      <Button type="button" variant="secondary" className="h-11 shrink-0" onClick={onChange}>
        Other batch
      </Button>
    </div>
  )
}
