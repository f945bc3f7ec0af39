import { ArrowUturnLeft } from "@medusajs/icons"
import { Button, clx } from "@medusajs/ui"
import type { ReactElement } from "react"
import { toteColour } from "../parts/tote-number"
import type { Step } from "../rules/outbox"
import { packsAdded } from "../rules/walk-lines"
import { describePick } from "../rules/wording"
import type { Picker } from "../use-picker"

/** A scan moves the screen on to the next line, so this says which tote the pack in the hand is for. */
export function LastTick({
  picker,
  step,
  isOneOfSeveral,
}: {
  picker: Picker
  step: Step | undefined
  isOneOfSeveral: boolean
}): ReactElement {
  const { lines, moving } = picker
  const undone = isOneOfSeveral && moving?.isUndone && lines.find(({ id }) => id === moving.lineId)
  const line = undone || lines.find(({ id }) => id === step?.lineId)
  // On a wide screen the buttons are beneath it, and must not move when it appears.
  if (!line) return <p role="status" className="max-lg:sr-only lg:h-14" />
  const isPut = isOneOfSeveral && step && (packsAdded(step) > 0 || step.after.grams !== null)
  const where = undone ? `Out of tote ${line.tote}` : isPut && `Into tote ${line.tote}`
  // Or it would vie with the number of the next line's tote.
  const isLoud = where && moving?.lineId === line.id
  return (
    <div
      style={isLoud ? { backgroundColor: toteColour(line.tote) } : undefined}
      className={clx(
        "flex h-14 items-center gap-x-2 rounded-lg py-1 pr-1 pl-3",
        isLoud ? "text-white" : "bg-ui-bg-subtle border",
      )}
    >
      <p role="status" className="min-w-0 flex-1 text-sm [&>*]:block [&>*]:truncate">
        <span className={clx("font-medium", isLoud && "text-2xl leading-7")}>
          {where || describePick(line)}{" "}
        </span>
        <span>{line.pick.substitute && line.substitute ? line.substitute.name : line.name}</span>
      </p>
      {step && (
        <Button variant="secondary" className="h-11 shrink-0" onClick={picker.undoLast}>
          <ArrowUturnLeft aria-hidden />
          Undo
        </Button>
      )}
    </div>
  )
}
