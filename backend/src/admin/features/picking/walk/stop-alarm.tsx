import type { ReactElement } from "react"
import type { Tote, ToteStop } from "#contracts/picking/walk"
import { request } from "../../../lib/request"
import { Alarm, AlarmList } from "../parts/alarm"
import { ToteContents } from "../parts/tote-contents"
import { contentsOf, surplusOf } from "../rules/wording"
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
  const hasGoods = isOver && contentsOf(lines).length > 0
  const surplus = stop.kind === "changed" ? surplusOf(lines) : []
  const label = !isOver ? "Carry on" : hasGoods ? "I have emptied it" : "Drop this order"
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
      {hasGoods ? (
        <ToteContents heading="Put back on the shelf:" lines={lines} />
      ) : (
        surplus.length > 0 && <AlarmList heading="Next you will take out:" entries={surplus} />
      )}
    </Alarm>
  )
}
