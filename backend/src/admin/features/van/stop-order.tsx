import { ArrowDownMini, ArrowUpMini, DotsSix } from "@medusajs/icons"
import { clx, IconButton, toast } from "@medusajs/ui"
import { useMutation, useQueryClient } from "@tanstack/react-query"
import { type ReactElement, useState } from "react"
import { formatTimes } from "#contracts/delivery/slot"
import { moveAfter } from "#contracts/van/move-after"
import type { Stop } from "#contracts/van/run"
import { request } from "../../lib/request"
import { patience, useRunCache } from "./use-run-cache"

export const MOVING = { mutationKey: ["van-move"] }
const STEPS = [
  { word: "earlier", by: -1, icon: <ArrowUpMini /> },
  { word: "later", by: 1, icon: <ArrowDownMini /> },
]

/** Each move shows at once, and they are saved in turn. */
export function StopOrder({ stops }: { stops: Stop[] }): ReactElement {
  const [queryClient, { rewrite, refresh }] = [useQueryClient(), useRunCache()]
  const [dragged, setDragged] = useState<Stop | null>(null)
  const [news, setNews] = useState("")
  const { mutate } = useMutation({
    ...MOVING,
    scope: { id: "van-move" },
    networkMode: "always",
    mutationFn: ({ id, afterId }: { id: string; afterId: string | null }) =>
      request("POST /admin/van-stops/:id/move", { id, input: { afterId }, signal: patience() }),
    onMutate: ({ id, afterId }) => rewrite((list) => moveAfter(list, id, afterId)),
    onError: ({ message }) => toast.error(`The new order was not saved. ${message}`),
    onSettled: () => queryClient.isMutating(MOVING) === 1 && refresh(),
  })

  function move({ id, name }: Stop, to: number): void {
    if (!stops[to] || stops[to].id === id) return
    mutate({ id, afterId: stops.filter((stop) => stop.id !== id)[to - 1]?.id ?? null })
    setNews(`${name} is now stop ${to + 1}`)
  }

  return (
    <div className="relative">
      <p role="status" className="sr-only">
        {news}
      </p>
      <ol className="divide-y">
        {stops.map((stop, index) => (
          <li key={stop.id} aria-label={stop.name}>
            <div
              draggable
              onDragStart={({ dataTransfer }) => {
                // Firefox drags nothing that has no data.
                dataTransfer.setData("text/plain", stop.name)
                setDragged(stop)
              }}
              onDragEnd={() => setDragged(null)}
              onDragOver={(event) => dragged && event.preventDefault()}
              onDrop={(event) => {
                event.preventDefault()
                if (dragged) move(dragged, index)
              }}
              className={clx(
                "bg-ui-bg-base flex cursor-grab items-center gap-x-2 px-6 py-2",
                dragged?.id === stop.id && "opacity-50",
              )}
            >
              <DotsSix aria-hidden className="text-ui-fg-muted shrink-0 max-sm:hidden" />
              <div className="min-w-0 flex-1">
                <p className="txt-medium-plus truncate">
                  {index + 1}. {stop.postcode}, {formatTimes(stop.slot)}
                </p>
                <p className="txt-small text-ui-fg-subtle truncate">
                  {stop.name}, {stop.address}
                </p>
              </div>
              {STEPS.map(({ word, by, icon }) => (
                <IconButton
                  key={word}
                  className="h-11 w-11 shrink-0 aria-disabled:opacity-40"
                  aria-label={`Move ${stop.name} ${word}`}
                  aria-disabled={!stops[index + by]}
                  onClick={() => move(stop, index + by)}
                >
                  {icon}
                </IconButton>
              ))}
            </div>
          </li>
        ))}
      </ol>
    </div>
  )
}
