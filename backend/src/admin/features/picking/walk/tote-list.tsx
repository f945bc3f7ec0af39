import { Alert, Button } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import type { Tote } from "#contracts/picking/walk"
import { ConfirmSheet } from "../parts/confirm-sheet"
import { OrderFacts } from "../parts/order-facts"
import { ToteNumber } from "../parts/tote-number"
import { isDone } from "../rules/picks"
import { contentsOf, describeOrders } from "../rules/wording"
import type { OwnWalk } from "../use-walk"
import { putBack, useWalkAction } from "../use-walk-action"

interface ToteListProps {
  walk: OwnWalk
  totes: Tote[]
  /** For one that is ready before the others. */
  onFinish: ((toteId: string) => void) | null
  onShowStop: (tote: Tote) => void
}

function describePuttingBack({ lines }: Tote): string {
  if (contentsOf(lines).length === 0) return "Nothing is in its tote."
  const recalled = contentsOf(lines, "recalled").join("; ")
  const goods = recalled
    ? `keep the recalled goods off the shelves (${recalled}) and put any others back`
    : "put its goods back on the shelves"
  return `Its ticks will be forgotten, so ${goods}. To pass it on as it is, have a colleague take it over.`
}

export function ToteList({ walk, totes, onFinish, onShowStop }: ToteListProps): ReactElement {
  const [asked, setAsked] = useState<Tote | null>(null)
  const { mutate, isPending, error, variables } = useWalkAction((id: string) => putBack(walk, id))
  return (
    <ul className="divide-y">
      {totes.map((tote) => {
        const done = tote.lines.filter(isDone).length
        return (
          <li key={tote.id} className="flex flex-wrap items-start gap-x-3 gap-y-2 px-6 py-3">
            <ToteNumber tote={tote.tote} />
            <OrderFacts order={tote}>
              <span
                className={tote.stop ? "text-ui-tag-red-text font-medium" : "text-ui-fg-subtle"}
              >
                {tote.stop ? "Stopped" : `${done} of ${tote.lines.length} done`}
              </span>
            </OrderFacts>
            <div className="flex gap-x-2 max-sm:w-full [&>button]:h-11 max-sm:[&>button]:flex-1">
              <Button variant="secondary" disabled={isPending} onClick={() => setAsked(tote)}>
                Put back
              </Button>
              {tote.stop && <Button onClick={() => onShowStop(tote)}>See why</Button>}
              {!tote.stop && onFinish && done === tote.lines.length && (
                <Button onClick={() => onFinish(tote.id)}>Finish this one</Button>
              )}
            </div>
            {error && variables === tote.id && (
              <Alert role="alert" variant="error" className="w-full">
                {error.message}
              </Alert>
            )}
          </li>
        )
      })}
      {asked && (
        <ConfirmSheet
          title={`Put ${describeOrders(asked)} back in the queue?`}
          description={`Tote ${asked.tote} · ${asked.customer}`}
          message={describePuttingBack(asked)}
          label="Put it back"
          onConfirm={() => mutate(asked.id)}
          onClose={() => setAsked(null)}
        />
      )}
    </ul>
  )
}
