import type { ReactElement } from "react"
import { readScan } from "#contracts/goods-in/scan"
import { unitsLeft } from "#contracts/picking/rules"
import { Alarm, AlarmList } from "../parts/alarm"
import { PackFace } from "../parts/pack"
import { unitsOfCode, WRONG_ITEM } from "../rules/judge-scan"
import { shortName } from "../rules/wording"
import { type Picker, today } from "../use-picker"

export function RefusalAlarm({
  picker,
  refusal,
}: {
  picker: Picker
  refusal: NonNullable<Picker["refusal"]>
}): ReactElement {
  const { title, message, line, text = "" } = refusal
  const wanted = title === WRONG_ITEM ? picker.current : undefined
  const scan = readScan(text, today())
  const answers = [{ label: "OK", onPress: () => picker.refuse(null) }]
  if (
    wanted?.substitutable &&
    !wanted.pick.substitute &&
    unitsLeft(wanted, wanted.pick) > 0 &&
    "code" in scan
  )
    answers.unshift({
      label: "Try it as a substitute",
      onPress: () => {
        picker.refuse(null)
        picker.open({ is: "missing", lineId: wanted.id, scan })
      },
    })
  const shown = line ?? wanted
  return (
    <Alarm isRed title={title} messages={[message]} held={picker.held.length} answers={answers}>
      {shown && (
        <>
          {wanted && <p className="pb-2 font-medium">You are looking for:</p>}
          <PackFace pack={shown} />
        </>
      )}
    </Alarm>
  )
}

/** The picker may or may not have put those packs in a tote, so they are neither counted nor dropped unasked. */
export function HeldScansAlarm({ picker }: { picker: Picker }): ReactElement {
  const names = picker.held.map((text) => {
    const scan = readScan(text, today())
    const line = "code" in scan && picker.lines.find((line) => unitsOfCode(line, scan.code))
    return line ? shortName(line) : text
  })
  const them = names.length > 1 ? "them" : "it"
  return (
    <Alarm
      title="Not counted yet"
      messages={["You scanned on while the phone was waiting for an answer."]}
      answers={[
        { label: `Do not count ${them}`, onPress: () => picker.settleHeld(false) },
        { label: `Count ${them} now`, onPress: () => picker.settleHeld(true) },
      ]}
    >
      <AlarmList heading="Scanned:" entries={names} />
    </Alarm>
  )
}
