import type { ReactElement } from "react"
import { formatGrams } from "#contracts/catalogue/weighed"
import { unitsLeft, unitsTaken } from "#contracts/picking/rules"
import { BottomSheet } from "../parts/bottom-sheet"
import { MainButton } from "../parts/main-button"
import { gramsOf, markOf } from "../rules/judge-scan"
import type { WalkLine } from "../rules/walk-lines"
import { shortName } from "../rules/wording"
import type { Picker } from "../use-picker"
import { useSheetScan } from "../use-sheet-scan"
import { useWeighing } from "./use-weighing"
import { WeightPad } from "./weight-pad"

export function WeighSheet({
  picker,
  line,
  grams,
}: {
  picker: Picker
  line: WalkLine
  grams: number | null
}): ReactElement {
  const [units, left, step] = [
    unitsTaken(line.pick.taken),
    unitsLeft(line, line.pick),
    line.stepGrams ?? 1,
  ]
  const weighing = useWeighing(step * units, grams)

  function save(): void {
    const grams = weighing.confirm()
    if (grams) picker.set(line, { ...line.pick, grams })
  }

  // The second barcode of a label. One with a batch too is held, so that the batch is judged.
  useSheetScan(picker, (scan) => {
    const grams = !scan.code && !markOf(scan) && gramsOf(scan)
    if (grams) weighing.type(`${weighing.typed && `${weighing.typed} + `}${grams} g`)
    return Boolean(grams)
  })

  return (
    <BottomSheet
      title={units > 1 ? `Weigh the ${units} together` : "Weigh it"}
      description={`${shortName(line)}${left > 0 && !line.pick.short ? ` (${units} of ${line.wanted} so far)` : ""}`}
      held={picker.held.length}
      onClose={() => picker.open(null)}
      action={
        <MainButton key={String(weighing.isQuestioned)} onClick={save}>
          {weighing.isQuestioned ? `Yes, it is ${formatGrams(weighing.grams ?? 0)}` : "Save weight"}
        </MainButton>
      }
    >
      <WeightPad weighing={weighing} onEnter={save} />
    </BottomSheet>
  )
}
