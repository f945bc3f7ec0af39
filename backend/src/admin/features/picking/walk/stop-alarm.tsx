import type { ReactElement } from "react"
import { unitsLeft } from "#contracts/picking/rules"
import type { Tote, ToteStop } from "#contracts/picking/walk"
import { request } from "../../../lib/request"
import { Alarm, AlarmList } from "../parts/alarm"
import { contentsOf, shortName } from "../rules/wording"
import type { OwnWalk } from "../use-walk"
import { putBack, useWalkAction } from "../use-walk-action"

const TITLES = { changed: "has changed", held: "is on hold", over: "is not wanted" }

interface StopAlarmProps {
  walk: OwnWalk
  tote: Tote
  stop: ToteStop
  held: number
  onSetAside: () => void
}

export function StopAlarm({ walk, tote, stop, held, onSetAside }: StopAlarmProps): ReactElement {
  const { id, version, lines } = tote
  const isOver = stop.kind === "over"
  const { mutate, isPending, error } = useWalkAction(() =>
    isOver
      ? putBack(walk, id)
      : walk.act((signal) =>
          request("POST /admin/picking/:id/carry-on", { id, input: { version }, signal }),
        ),
  )
  const surplus = lines.flatMap((line) => {
    const left = unitsLeft(line, line.pick)
    if (left >= 0) return []
    return line.wanted === 0 ? contentsOf([line]) : `${-left} × ${shortName(line)}`
  })
  const toPutBack = isOver ? contentsOf(lines) : stop.kind === "changed" ? surplus : []
  const label = !isOver
    ? "Carry on"
    : toPutBack.length > 0
      ? "I have put it all back"
      : "Drop this order"
  return (
    <Alarm
      title={`Stop. Tote ${tote.tote} ${TITLES[stop.kind]}`}
      messages={stop.messages}
      held={held}
      failure={error?.message}
      answers={[
        { label: "Set this tote aside", onPress: onSetAside },
        ...(stop.kind === "held" ? [] : [{ label, onPress: () => mutate(), isBusy: isPending }]),
      ]}
    >
      {toPutBack.length > 0 && (
        <AlarmList
          heading={isOver ? "Put back on the shelf:" : "Next you will take out:"}
          entries={toPutBack}
        />
      )}
    </Alarm>
  )
}
