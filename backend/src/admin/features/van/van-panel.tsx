import { Alert, Button } from "@medusajs/ui"
import { type ReactElement, useEffect, useRef, useState } from "react"
import { formatTimes, slotIdOf } from "#contracts/delivery/slot"
import type { Stop, VanRun } from "#contracts/van/run"
import { Panel } from "../../components/page"
import { countOf } from "../../lib/format"
import { fileAddress } from "../../lib/request"
import { StopCard, TAP } from "./stop-card"
import { StopOrder } from "./stop-order"
import { type SettingOut, useSetOut } from "./use-set-out"

function describeProgress(stops: Stop[]): string {
  const live = stops.filter(({ stage }) => stage !== "cancelled")
  const delivered = live.filter(({ stage }) => stage === "delivered")
  const cancelled =
    stops.length > live.length ? `, and ${stops.length - live.length} cancelled` : ""
  return `${countOf(live.length, "stop")}, ${delivered.length} delivered${cancelled}`
}

/** One button for all that is still to go, and one for each slot if there are several. */
function SetOutBar({
  stops,
  start,
  isPending,
}: SettingOut & { stops: Stop[] }): ReactElement | null {
  const waiting = stops.filter(({ stage }) => stage === "waiting")
  const ready = waiting.filter(({ hold }) => !hold)
  const slots = [...new Map(ready.map(({ slot }) => [slotIdOf(slot), slot]))].sort(([a], [b]) =>
    a.localeCompare(b),
  )
  const [first] = ready
  if (!first) return null
  return (
    <div className="flex flex-wrap gap-3 px-6 py-4">
      <Button className={TAP} isLoading={isPending} onClick={() => start(waiting)}>
        Set out {slots.length > 1 ? "all" : formatTimes(first.slot)} ({ready.length})
      </Button>
      {slots.length > 1 &&
        slots.map(([id, slot]) => (
          <Button
            key={id}
            variant="secondary"
            className={TAP}
            disabled={isPending}
            onClick={() => start(waiting.filter((stop) => slotIdOf(stop.slot) === id))}
          >
            Set out {formatTimes(slot)}
          </Button>
        ))}
    </div>
  )
}

function LeftBehind({ left }: { left: string[] }): ReactElement {
  const box = useRef<HTMLDivElement>(null)
  // The press may have been on a stop far down the list.
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" })
  }, [left])
  return (
    <div ref={box} className="px-6 py-4 [overflow-wrap:anywhere]">
      <Alert role="alert" variant="warning">
        <strong>{countOf(left.length, "order")} did not set out</strong>
        <ul>
          {left.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </Alert>
    </div>
  )
}

export function VanPanel({
  van,
  day,
  today,
}: {
  van: VanRun
  day: string
  today: string
}): ReactElement {
  const { id, name, stops } = van
  const [isArranging, setArranging] = useState(false)
  const settingOut = useSetOut(day, today)
  const sheet = fileAddress("GET /admin/van-run/sheet", { input: { day, van: id } })
  return (
    <section aria-label={name}>
      <Panel
        title={name}
        description={isArranging ? "Each move is saved as you make it." : describeProgress(stops)}
        actions={
          <>
            {(stops.length > 1 || isArranging) && (
              <Button
                variant={isArranging ? "primary" : "secondary"}
                className="h-11"
                onClick={() => setArranging(!isArranging)}
              >
                {isArranging ? "Done" : "Reorder stops"}
              </Button>
            )}
            <Button variant="secondary" className="h-11" asChild>
              <a href={sheet} target="_blank" rel="noreferrer">
                Print
              </a>
            </Button>
          </>
        }
      >
        {isArranging ? (
          <StopOrder stops={stops} />
        ) : (
          <>
            {day >= today && <SetOutBar stops={stops} {...settingOut} />}
            {settingOut.left.length > 0 && <LeftBehind left={settingOut.left} />}
            <ol className="divide-y">
              {stops.map((stop, index) => (
                <StopCard
                  key={stop.id}
                  {...{ stop, today }}
                  place={index + 1}
                  onSetOut={() => settingOut.start([stop])}
                />
              ))}
            </ol>
          </>
        )}
      </Panel>
    </section>
  )
}
