import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { unitsLeft, unitsTaken } from "#contracts/picking/rules"
import { NOT_PICKED } from "#contracts/picking/walk"
import { MainButton } from "../parts/main-button"
import { faultOf, isDone, needsWeight, withFewer } from "../rules/picks"
import type { WalkLine } from "../rules/walk-lines"
import type { Picker } from "../use-picker"

type Press = [label: string, press: () => void]

/** The lesser button, if there is one, and the main one. */
function pressesFor(picker: Picker, line: WalkLine): [Press | null, Press] {
  const { id: lineId, pick } = line
  const left = unitsLeft(line, pick)
  const clear = (): void => picker.set(line, NOT_PICKED, null)
  if (left < 0 && unitsTaken(pick.taken) >= -left)
    return [null, [`I have put ${-left} back`, () => picker.set(line, withFewer(pick, -left))]]
  if (left < 0 || faultOf(line)) return [null, ["I have taken it out", clear]]
  if (isDone(line))
    return [
      ["Start again", clear],
      ["Next", () => picker.show(null)],
    ]
  if (needsWeight(line) && (left === 0 || pick.short))
    return [
      ["Start again", clear],
      ["Weigh", () => picker.open({ is: "weigh", lineId, grams: null })],
    ]
  const several = pick.taken.length > 0 ? `Picked ${left} more` : `Picked all ${left}`
  const label = line.stepGrams ? "Weigh" : line.wanted > 1 ? several : "Picked"
  return [
    ["Can't find", () => picker.open({ is: "missing", lineId })],
    [label, () => picker.tap(line, left)],
  ]
}

export function LineButtons({ picker, line }: { picker: Picker; line: WalkLine }): ReactElement {
  const [lesser, [label, press]] = pressesFor(picker, line)
  return (
    <>
      {lesser && (
        <Button
          variant="secondary"
          className="h-14 shrink-0 text-base whitespace-nowrap"
          onClick={lesser[1]}
        >
          {lesser[0]}
        </Button>
      )}
      <MainButton
        key={`${line.id} ${label}`}

        onClick={press}
      >
        {label}
      </MainButton>
    </>
  )
}
