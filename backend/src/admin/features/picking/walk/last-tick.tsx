import { ArrowUturnLeft } from "@medusajs/icons"
import { Button, clx } from "@medusajs/ui"
import type { ReactElement } from "react"
import { unitsTaken } from "#contracts/picking/rules"
import { toteColour } from "../parts/tote-number"
import type { Step } from "../rules/outbox"
import { describePick } from "../rules/wording"
import { useHasLasted } from "../use-has-lasted"
import type { Picker } from "../use-picker"

const PUTTING_MS = 6000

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
  const isPut = useHasLasted(PUTTING_MS)
  const line = picker.lines.find(({ id }) => id === step?.lineId)
  if (!step || !line) return <p role="status" className="sr-only" />
  const { pick: before } = step.before
  const hasAdded =
    unitsTaken(step.after.taken) > unitsTaken(before.taken) ||
    step.after.grams !== null ||
    (step.after.substitute !== null && !before.substitute)
  const namesTote = isOneOfSeveral && hasAdded
  // Or it would vie with the number of the next line's tote.
  const isLoud = namesTote && !isPut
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
          {namesTote ? `Into tote ${line.tote}` : describePick(line)}{" "}
        </span>
        <span>{step.after.substitute && line.substitute ? line.substitute.name : line.name}</span>
      </p>
      <Button variant="secondary" className="h-11 shrink-0" onClick={picker.undoLast}>
        <ArrowUturnLeft aria-hidden />
        Undo
      </Button>
    </div>
  )
}
