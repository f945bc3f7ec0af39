import { Button } from "@medusajs/ui"
import { type ReactElement, useEffect, useState } from "react"
import { unitsLeft, unitsTaken } from "#contracts/picking/rules"
import { NOT_PICKED } from "#contracts/picking/walk"
import { MAIN_BUTTON } from "../parts/thumb-bar"
import { faultOf, isDone, needsWeight, withFewer } from "../rules/picks"
import type { WalkLine } from "../rules/walk-lines"
import type { Picker } from "../use-picker"

const DOUBLE_TAP_MS = 350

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
  const label = line.stepGrams ? "Weigh" : left > 1 ? `Picked all ${left}` : "Picked"
  return [
    ["Can't find", () => picker.open({ is: "missing", lineId })],
    [label, () => picker.tap(line, left)],
  ]
}

/** Give it the line's id as its key. It is deaf for a moment, so that a double tap cannot tick the next line unseen. */
export function LineButtons({ picker, line }: { picker: Picker; line: WalkLine }): ReactElement {
  const [isReady, setIsReady] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setIsReady(true), DOUBLE_TAP_MS)
    return () => clearTimeout(timer)
  }, [])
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
      <Button
        className={`${MAIN_BUTTON} min-w-0 touch-manipulation px-1`}
        aria-disabled={!isReady}
        onClick={() => isReady && press()}
      >
        {label}
      </Button>
    </>
  )
}
