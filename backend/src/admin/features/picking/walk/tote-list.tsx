import { Button, toast, usePrompt } from "@medusajs/ui"
import type { ReactElement } from "react"
import type { Tote } from "#contracts/picking/walk"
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

export function ToteList({ walk, totes, onFinish, onShowStop }: ToteListProps): ReactElement {
  const prompt = usePrompt()
  const { mutate, isPending } = useWalkAction(async (tote: Tote) => {
    const contents = contentsOf(tote.lines)
    const isSure = await prompt({
      title: `Put ${describeOrders(tote)} back in the queue?`,
      description:
        contents.length > 0
          ? `Its ticks will be forgotten, so put everything in tote ${tote.tote} back on the shelves. To pass it on as it is, have a colleague take it over.`
          : "Nothing has been picked for it.",
      confirmText: "Put it back",
    })
    if (isSure) await putBack(walk, tote.id).catch(({ message }: Error) => toast.error(message))
  })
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
              <Button variant="secondary" disabled={isPending} onClick={() => mutate(tote)}>
                Put back
              </Button>
              {tote.stop && <Button onClick={() => onShowStop(tote)}>See why</Button>}
              {!tote.stop && onFinish && done === tote.lines.length && (
                <Button onClick={() => onFinish(tote.id)}>Finish this one</Button>
              )}
            </div>
          </li>
        )
      })}
    </ul>
  )
}
