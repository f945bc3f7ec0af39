import { type ReactElement, useState } from "react"
import { unitsLeft } from "#contracts/picking/rules"
import type { BatchMark } from "#contracts/stock/date-mark"
import { BottomSheet } from "../parts/bottom-sheet"
import { Stepper } from "../parts/stepper"
import {
  BAD_BATCH,
  gramsOf,
  type InHand,
  judgeMark,
  markOf,
  unitsOfCode,
} from "../rules/judge-scan"
import type { WalkLine } from "../rules/walk-lines"
import { shortName } from "../rules/wording"
import { type Picker, today } from "../use-picker"
import { useSheetScan } from "../use-sheet-scan"
import { BatchChoice } from "./batch-choice"

export function BatchSheet({
  picker,
  line,
  inHand,
}: {
  picker: Picker
  line: WalkLine
  inHand: InHand
}): ReactElement {
  const left = unitsLeft(line, line.pick)
  const [chosenUnits, setUnits] = useState(inHand.units)
  const units = Math.min(chosenUnits, left)

  function take(mark: BatchMark | null, grams = inHand.grams): void {
    if (units > 0) picker.take(line, [{ mark, units }], units === inHand.units ? grams : null)
    else picker.open(null)
  }

  function refuse(message: string): void {
    picker.open(null)
    picker.refuse({ is: "refused", title: BAD_BATCH, message, line })
  }

  useSheetScan(picker, (scan) => {
    const mark = (!scan.code || unitsOfCode(line, scan.code) > 0) && markOf(scan)
    const judged = mark && judgeMark(line, mark, today())
    if (!judged) return false
    if ("fault" in judged) refuse(judged.fault)
    else take(judged.mark, gramsOf(scan) ?? inHand.grams)
    return true
  })

  return (
    <BottomSheet
      title="Which batch do you hold?"
      description={`Read the pack: ${shortName(line)}`}
      held={picker.held.length}
      onClose={() => picker.open(null)}
    >
      {left > 1 && (
        <Stepper label="Packs of this batch" value={units} most={left} onChange={setUnits} />
      )}
      <BatchChoice pack={line} code={inHand.code} onChoose={take} onRefuse={refuse} />
    </BottomSheet>
  )
}
