import type { ReactElement } from "react"
import type { PickLine } from "#contracts/picking/walk"
import { contentsOf } from "../rules/wording"
import { AlarmList } from "./alarm"

/** Goods that are to come out of a tote. Recalled ones are set apart, so that they never go back on sale. */
export function ToteContents({
  heading,
  lines,
}: {
  heading: string
  lines: PickLine[]
}): ReactElement {
  return (
    <div className="flex flex-col gap-y-1">
      <AlarmList heading="Recalled. Keep off the shelf:" entries={contentsOf(lines, "recalled")} />
      <AlarmList heading={heading} entries={contentsOf(lines, "sound")} />
    </div>
  )
}
