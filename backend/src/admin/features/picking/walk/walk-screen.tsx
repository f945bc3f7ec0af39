import { Camera as CameraIcon } from "@medusajs/icons"
import { Alert, Button, Container, Heading } from "@medusajs/ui"
import { type MouseEvent, type ReactElement, useEffect, useRef, useState } from "react"
import { MAX_TOTES, type Tote } from "#contracts/picking/walk"
import { CheckField } from "../../../components/check-field"
import { Panel } from "../../../components/page"
import { EmptyState } from "../../../components/query-state"
import { Camera } from "../../../components/scanner/camera"
import { FinishedTotes } from "../finished-totes"
import { NewsAlarm } from "../news-alarm"
import { useFetchedAhead } from "../offline/use-fetched-ahead"
import { ABOVE_BAR, ThumbBar } from "../parts/thumb-bar"
import { store, useStored } from "../phone-storage"
import { totesOf } from "../rules/outbox"
import { isDone } from "../rules/picks"
import { OpenSheet } from "../sheets/open-sheet"
import { signal } from "../signals"
import { usePicker } from "../use-picker"
import type { OwnWalk } from "../use-walk"
import { FinishButton, FinishCard } from "./finish-card"
import { LastTick } from "./last-tick"
import { LineButtons } from "./line-buttons"
import { LineCard } from "./line-card"
import { LineList } from "./line-list"
import { HeldScansAlarm, RefusalAlarm } from "./scan-alarms"
import { StopAlarm } from "./stop-alarm"
import { SyncProblem, SyncStatus } from "./sync-status"
import { ToteList } from "./tote-list"
import { type Finished, useFinish } from "./use-finish"
import { useStayAwake } from "./use-stay-awake"

interface WalkScreenProps {
  walk: OwnWalk
  finished: Finished[]
  onFinished: (finished: Finished) => void
  onAddTotes: () => void
}

/** Differs if the tote is stopped for something new. */
function stopKeyOf({ id, stop }: Tote): string {
  return JSON.stringify([id, stop])
}

/** A scan that is too slow to be recognised ends with Enter, which would press a tapped button again. */
function dropFocus({ detail }: MouseEvent): void {
  if (detail > 0 && document.activeElement instanceof HTMLButtonElement)
    document.activeElement.blur()
}

export function WalkScreen({
  walk,
  finished,
  onFinished,
  onAddTotes,
}: WalkScreenProps): ReactElement {
  const totes = totesOf(walk.kept)
  const [setAside, setSetAside] = useState<string[]>([])
  const [earlyId, setEarlyId] = useState<string | null>(null)
  const usesCamera = useStored("camera", false)
  const countsWholeLine = useStored("whole-line", false)
  const [cameraFault, setCameraFault] = useState<string | null>(null)
  const top = useRef<HTMLDivElement>(null)

  const [news] = walk.kept.news
  const stopped = totes.find((tote) => tote.stop && !setAside.includes(stopKeyOf(tote)))
  const picker = usePicker(walk, Boolean(news ?? stopped), countsWholeLine)
  const { lines, current, refusal, held, sheet } = picker
  const suggestions = useFetchedAhead(totes, lines, !walk.failure)
  useStayAwake()

  const ready = totes.filter(
    ({ id, stop, lines }) => !stop && lines.every(isDone) && (!current || id === earlyId),
  )
  const finish = useFinish(walk, ready, onFinished)
  const line = ready.length > 0 ? undefined : current
  // The last of several totes keeps its number on show, since the others are still on the trolley.
  const isOneOfSeveral = totes.length > 1 || totes.some(({ tote }) => tote > 1)
  const done = lines.filter(isDone).length

  const stopKey = stopped && stopKeyOf(stopped)
  useEffect(() => {
    if (stopKey) signal("alarm")
  }, [stopKey])
  const stepCount = walk.kept.steps.length
  useEffect(() => {
    top.current?.closest("main")?.scrollTo(0, 0)
  }, [line?.id, stepCount])

  function finishEarly(toteId: string): void {
    // Its ticks leave with it, and the last tick is what keeps the picker's place.
    picker.show(current?.id ?? null)
    setEarlyId(toteId)
  }

  function stopCamera(message: string): void {
    store("camera", false)
    setCameraFault(message)
  }

  return (
    <div
      ref={top}
      onClickCapture={dropFocus}
      className={`isolate grid items-start gap-3 xl:grid-cols-2 ${ABOVE_BAR}`}
    >
      <div className="flex min-w-0 flex-col gap-y-3 xl:sticky xl:top-3">
        <SyncProblem walk={walk} />
        {cameraFault && !usesCamera && (
          <Alert role="alert" variant="error" dismissible>
            {cameraFault}
          </Alert>
        )}
        <Container className="overflow-clip p-0">
          <div className="flex items-center justify-between gap-x-3 px-3 py-2 lg:px-6 lg:py-4">
            <Heading level="h1" className="whitespace-nowrap">
              <span className="max-lg:sr-only">Picking · </span>
              {done} of {lines.length} done
            </Heading>
            <SyncStatus walk={walk} />
          </div>
          <div aria-hidden className="bg-ui-border-base h-1">
            <div
              className="bg-ui-tag-green-icon h-full"
              style={{ width: `${(100 * done) / (lines.length || 1)}%` }}
            />
          </div>
          {usesCamera && line && (
            <div className="p-1">
              <Camera
                className="max-h-24 lg:max-h-48"
                onScan={picker.scan}
                onFailure={stopCamera}
              />
            </div>
          )}
          {line && (
            <LineCard
              isCompact={usesCamera}
              picker={picker}
              line={line}
              isOneOfSeveral={isOneOfSeveral}
            />
          )}
          {ready.length > 0 && <FinishCard finish={finish} isReachable={!walk.failure} />}
          {!line && ready.length === 0 ? (
            <EmptyState
              title="Nothing to pick for now"
              message="What you hold is stopped. See why under Totes, or add another order."
            />
          ) : (
            <ThumbBar>
              {!line && finish.error && (
                <Alert role="alert" variant="error">
                  {finish.error.message}
                </Alert>
              )}
              <LastTick
                picker={picker}
                step={walk.kept.steps.at(-1)}
                isOneOfSeveral={isOneOfSeveral}
              />
              <div className="flex gap-x-2">
                {line ? (
                  <>
                    <Button
                      variant={usesCamera ? "primary" : "secondary"}
                      aria-label="Scan with the camera"
                      aria-pressed={usesCamera}
                      className="size-14 shrink-0"
                      onClick={() => store("camera", !usesCamera)}
                    >
                      <CameraIcon aria-hidden className="scale-150" />
                    </Button>
                    <LineButtons picker={picker} line={line} />
                  </>
                ) : (
                  <>
                    {current && (
                      <Button
                        variant="secondary"
                        className="h-14 shrink-0 text-base"
                        onClick={() => setEarlyId(null)}
                      >
                        Back
                      </Button>
                    )}
                    <FinishButton finish={finish} />
                  </>
                )}
              </div>
            </ThumbBar>
          )}
        </Container>
        <FinishedTotes finished={finished} />
      </div>

      <div className="flex min-w-0 flex-col gap-y-3">
        <Panel title="Totes">
          <ToteList
            walk={walk}
            totes={totes}
            onFinish={line ? finishEarly : null}
            onShowStop={(tote) => setSetAside(setAside.filter((key) => key !== stopKeyOf(tote)))}
          />
          {totes.length < MAX_TOTES && (
            <div className="px-6 py-3">
              <Button variant="secondary" className="h-11 max-sm:w-full" onClick={onAddTotes}>
                Add an order
              </Button>
            </div>
          )}
        </Panel>
        {lines.length > 0 && (
          <Panel title="All lines">
            <LineList
              lines={lines}
              currentId={line?.id}
              showsTotes={isOneOfSeveral}
              onChoose={(lineId) => {
                setEarlyId(null)
                picker.show(lineId)
                top.current?.closest("main")?.scrollTo(0, 0)
              }}
            />
            <div className="px-6 py-3">
              <CheckField
                label="One scan counts the whole line"
                hint="On this phone. You then count the packs yourself."
                checked={countsWholeLine}
                onChange={(checked) => store("whole-line", checked)}
              />
            </div>
          </Panel>
        )}
      </div>

      <OpenSheet picker={picker} suggestions={suggestions} />
      {refusal ? (
        <RefusalAlarm picker={picker} refusal={refusal} />
      ) : stopped?.stop ? (
        <StopAlarm
          key={stopKey}
          walk={walk}
          tote={stopped}
          stop={stopped.stop}
          held={held.length}
          onSetAside={() => setSetAside([...setAside, stopKeyOf(stopped)])}
        />
      ) : news ? (
        <NewsAlarm walk={walk} news={news} held={held.length} />
      ) : (
        held.length > 0 && !sheet && <HeldScansAlarm picker={picker} />
      )}
    </div>
  )
}
