import { Alert } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { formatGrams } from "#contracts/catalogue/weighed"
import { MAX_LINE_QUANTITY } from "#contracts/common/limits"
import type { Scan } from "#contracts/goods-in/scan"
import { isFarMore, packsInPlaceOf, unitsLeft } from "#contracts/picking/rules"
import type { Suggestion } from "#contracts/picking/walk"
import type { BatchMark } from "#contracts/stock/date-mark"
import { BottomSheet } from "../parts/bottom-sheet"
import { BatchRow } from "../parts/batch-row"
import { MainButton } from "../parts/main-button"
import { PackFace } from "../parts/pack"
import { Stepper } from "../parts/stepper"
import { BAD_BATCH, gramsOf, judgeMark, markOf } from "../rules/judge-scan"
import { assumedBatches } from "../rules/picks"
import type { WalkLine } from "../rules/walk-lines"
import { shortName } from "../rules/wording"
import { type Picker, today } from "../use-picker"
import { BatchChoice } from "./batch-choice"
import { useWeighing } from "./use-weighing"
import { WeightPad } from "./weight-pad"

interface SubstituteSheetProps {
  picker: Picker
  line: WalkLine
  pack: Suggestion
  scan: Scan | undefined
  onClose: () => void
}

export function SubstituteSheet({
  picker,
  line,
  pack,
  scan,
  onClose,
}: SubstituteSheetProps): ReactElement {
  const left = unitsLeft(line, line.pick)
  const most = Math.min(pack.available ?? Infinity, MAX_LINE_QUANTITY)
  const unitsFor = (replaces: number): number =>
    Math.max(1, Math.min(most, packsInPlaceOf(replaces, pack.perUnit)))
  const [replaces, setReplaces] = useState(
    Math.max(1, Math.min(left, Math.floor(most / pack.perUnit))),
  )
  const [units, setUnits] = useState(unitsFor(replaces))
  const weighing = useWeighing(
    (pack.stepGrams ?? 1) * units,
    scan && units === 1 ? gramsOf(scan) : null,
  )

  const label = scan && markOf(scan)
  const judged = label && judgeMark(pack, label, today())
  const [named, setNamed] = useState<{ mark: BatchMark | null } | "unknown" | null>(
    label ? (judged && "mark" in judged ? judged : "unknown") : null,
  )
  const taken =
    named === "unknown" ? null : named ? [{ ...named, units }] : assumedBatches(pack, [], units)

  function save(): void {
    const grams = pack.stepGrams === null ? null : weighing.confirm()
    if (!taken || (pack.stepGrams !== null && !grams)) return
    const substitute = { packId: pack.packId, replaces, taken, grams }
    picker.set(line, { ...line.pick, substitute, short: line.pick.short && replaces < left }, pack)
  }

  return (
    <BottomSheet
      title={taken ? "Use this substitute?" : "Which batch do you hold?"}
      description={`In place of ${shortName(line)}`}
      held={picker.held.length}
      onClose={onClose}
      action={
        taken && (
          <MainButton key={String(weighing.isQuestioned)} onClick={save}>
            {pack.stepGrams && weighing.isQuestioned
              ? `Yes, it is ${formatGrams(weighing.grams ?? 0)}`
              : `Put ${units} in tote ${line.tote}`}
          </MainButton>
        )
      }
    >
      <PackFace pack={pack} />
      {taken ? (
        <>
          {isFarMore(units, replaces, pack.perUnit) && (
            <Alert role="alert" variant="warning" className="text-base">
              That is about {Math.round(units / pack.perUnit / replaces)} times what it replaces,
              and the customer pays no more for it.
            </Alert>
          )}
          {left > 1 && (
            <Stepper
              label="Ordered packs replaced"
              value={replaces}
              most={left}
              onChange={(value) => {
                setReplaces(value)
                setUnits(unitsFor(value))
              }}
            />
          )}
          <Stepper
            label={pack.shelf ? `Take from shelf ${pack.shelf}` : "Take"}
            value={units}
            most={most}
            onChange={setUnits}
          />
          {pack.stock && <BatchRow taken={taken} onChange={() => setNamed("unknown")} />}
          {pack.stepGrams !== null && <WeightPad weighing={weighing} onEnter={save} />}
        </>
      ) : (
        <>
          {judged && "fault" in judged && (
            <Alert role="alert" variant="error">
              {BAD_BATCH}. {judged.fault}
            </Alert>
          )}
          <BatchChoice
            pack={pack}
            code={judged === null ? label?.code : ""}
            onChoose={(mark) => setNamed({ mark })}
            onRefuse={(message) => picker.refuse({ is: "refused", title: BAD_BATCH, message })}
          />
        </>
      )}
    </BottomSheet>
  )
}
