import { Alert, Button } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import type { TakeInput } from "#contracts/picking/routes"
import { MAX_TOTES, type ToteToTake } from "#contracts/picking/walk"
import { Page, Panel } from "../../../components/page"
import { QueryState } from "../../../components/query-state"
import { countOf } from "../../../lib/format"
import { request } from "../../../lib/request"
import { useReply } from "../../../lib/use-reply"
import { FinishedTotes } from "../finished-totes"
import { ConfirmSheet } from "../parts/confirm-sheet"
import { MainButton } from "../parts/main-button"
import { Stepper } from "../parts/stepper"
import { ABOVE_BAR, ThumbBar } from "../parts/thumb-bar"
import { store, useStored } from "../phone-storage"
import { describeOrders } from "../rules/wording"
import type { OwnWalk } from "../use-walk"
import { useWalkAction } from "../use-walk-action"
import type { Finished } from "../walk/use-finish"
import { describeLastTick, FinishedList, TakenList, WaitingList } from "./queue-lists"

const POLL_MS = 10_000

interface QueueScreenProps {
  walk: OwnWalk
  finished: Finished[]
  /** Back to the walk, whether or not it has more totes. */
  onLeave: () => void
}

export function QueueScreen({ walk, finished, onLeave }: QueueScreenProps): ReactElement {
  const [wanted, setWanted] = useState<ToteToTake | null>(null)
  const queue = useReply(
    "GET /admin/picking/queue",
    {},
    { refetchInterval: POLL_MS, networkMode: "always", gcTime: 0 },
  )
  const [ticked, setTicked] = useState<string[]>([])
  const { waiting = [], taken = [], waitingCount = 0 } = queue.data ?? {}
  const chosen = ticked.filter((id) => waiting.some((order) => order.id === id))
  const holding = walk.kept.totes.length
  const room = MAX_TOTES - holding
  const due = waiting.filter(({ wait }) => !wait).length
  // A picker's trolley holds the same number of totes all day.
  const usual = useStored("totes-at-once", 1)
  const count = Math.max(1, Math.min(usual, room, due))

  function tell(title: string, messages: string[]): void {
    walk.change((kept) => ({ ...kept, news: [...kept.news, { is: "note", title, messages }] }))
  }

  const take = useWalkAction(
    async ({ over, ...input }: Partial<TakeInput> & { over?: ToteToTake }) => {
      const { totes, refused } = await walk.act((signal) =>
        request("POST /admin/picking/take", { input, signal }),
      )
      if (totes.length <= holding) {
        void queue.refetch()
        throw new Error(
          refused.join(" ") || "Nothing is waiting now. A colleague may just have taken it.",
        )
      }
      if (refused.length > 0) tell("Not all were taken", refused)
      const [was, now] = [over?.picker?.tote, totes.find(({ id }) => id === over?.id)?.tote]
      if (was !== now)
        tell(`Their tote ${was} is your tote ${now}`, [`You have a tote ${was} already.`])
      onLeave()
    },
  )

  const label =
    chosen.length > 0
      ? `Take ${chosen.length > 1 ? `these ${chosen.length}` : "this one"}`
      : count > 1
        ? `Take the next ${count}`
        : "Take the next order"
  return (
    <div className={`isolate flex flex-col gap-y-3 ${ABOVE_BAR}`}>
      <FinishedTotes finished={finished} />
      {wanted?.picker && (
        <ConfirmSheet
          title={`Take ${describeOrders(wanted)} over from ${wanted.picker.name}?`}
          description={describeLastTick(wanted.picker.lastTickAt, queue.dataUpdatedAt)}
          message={`They may be somewhere with no signal. You carry on from their ticks, so fetch their tote ${wanted.picker.tote}.`}
          label="Take it over"
          onConfirm={() => take.mutate({ ids: [wanted.id], from: wanted.picker?.id, over: wanted })}
          onClose={() => setWanted(null)}
        />
      )}
      <div className="grid items-start gap-3 xl:grid-cols-2 [&>*]:min-w-0">
        <Page
          title="Picking"
          description={
            waitingCount > 0 &&
            `${countOf(waitingCount, "order")} waiting. Take the next, or tick those that you want.`
          }
        >
          <QueryState query={queue} failureTitle="The orders could not be loaded">
            {() => (
              <WaitingList
                orders={waiting}
                count={waitingCount}
                chosen={chosen}
                room={room}
                onChange={setTicked}
              />
            )}
          </QueryState>
          {(waiting.length > 0 || holding > 0 || take.error) && (
            <ThumbBar>
              {take.error && (
                <Alert role="alert" variant="error">
                  {take.error.message}
                </Alert>
              )}
              {queue.isError && !take.error && (
                <Alert role="status" variant="warning">
                  The shop is not answering. This list may be out of date.
                </Alert>
              )}
              {chosen.length === 0 && due > 1 && room > 1 && (
                <Stepper
                  label="Totes at once"
                  value={count}
                  most={Math.min(room, due)}
                  onChange={(value) => store("totes-at-once", value)}
                />
              )}
              {chosen.length === 0 && due === 0 && waiting.length > 0 && (
                <p className="text-ui-fg-subtle text-sm">
                  None is due yet. Tick one to pick it early.
                </p>
              )}
              <div className="flex gap-x-2">
                {holding > 0 && (
                  <Button variant="secondary" className="h-14 shrink-0 text-base" onClick={onLeave}>
                    Back
                  </Button>
                )}
                <MainButton
                  disabled={take.isPending || chosen.length + due === 0}
                  onClick={() =>
                    take.mutate({ ids: chosen, totes: Math.min(MAX_TOTES, holding + count) })
                  }
                >
                  {take.isPending ? "Taking…" : label}
                </MainButton>
              </div>
            </ThumbBar>
          )}
        </Page>
        {queue.data && (
          <div className="flex flex-col gap-y-3">
            <Panel title="With colleagues">
              <TakenList orders={taken} now={queue.dataUpdatedAt} onTakeOver={setWanted} />
            </Panel>
            <Panel title="Finished by you">
              <FinishedList orders={queue.data.finished} />
            </Panel>
          </div>
        )}
      </div>
    </div>
  )
}
