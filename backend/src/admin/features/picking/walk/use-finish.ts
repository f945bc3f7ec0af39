import { useQueries, type UseQueryResult } from "@tanstack/react-query"
import type { FinishSummary, Tote } from "#contracts/picking/walk"
import { request } from "../../../lib/request"
import type { OwnWalk } from "../use-walk"
import { useWalkAction } from "../use-walk-action"

const RETRY_MS = 3000
const PATIENCE_MS = 15_000

export interface Finished {
  tote: Tote
  summary: FinishSummary
}

export interface Finish {
  /** One for each tote. It waits until all of that tote's ticks have been sent. */
  previews: { tote: Tote; isSent: boolean; query: UseQueryResult<FinishSummary> }[]
  /** Those whose refund is on the screen. */
  shown: Finished[]
  finish: (totes: Finished[]) => void
  isPending: boolean
  error: Error | null
}

export function useFinish(
  walk: OwnWalk,
  totes: Tote[],
  onFinished: (finished: Finished) => void,
): Finish {
  const isSent = ({ lines }: Tote): boolean => !lines.some(({ id }) => id in walk.kept.unsent)
  const queries = useQueries({
    queries: totes.map((tote) => ({
      queryKey: [
        "GET /admin/picking/:id/finish",
        tote.id,
        tote.version,
        tote.lines.map(({ version }) => version),
      ],
      queryFn: () =>
        request("GET /admin/picking/:id/finish", {
          id: tote.id,
          signal: AbortSignal.timeout(PATIENCE_MS),
        }),
      enabled: isSent(tote),
      refetchInterval: ({ state }: { state: { error: unknown } }) =>
        state.error ? RETRY_MS : false,
      ...{ networkMode: "always" as const, retry: false, gcTime: 0 },
    })),
  })
  const previews = queries.flatMap((query, index) => {
    const tote = totes[index]
    return tote ? { tote, query, isSent: isSent(tote) } : []
  })

  const { mutate, isPending, error } = useWalkAction(async (agreed: Finished[]) => {
    for (const { tote, summary } of agreed) {
      const [{ id }, input] = [tote, { refundPence: summary.refundPence }]
      try {
        onFinished({
          tote,
          summary: await walk.act(
            (signal) => request("POST /admin/picking/:id/finish", { id, input, signal }),
            id,
          ),
        })
      } catch (error) {
        void previews.find((each) => each.tote.id === id)?.query.refetch()
        throw error
      }
    }
  })
  const shown = previews.flatMap(({ tote, isSent, query }) =>
    isSent && query.isSuccess ? { tote, summary: query.data } : [],
  )
  return { previews, shown, finish: mutate, isPending, error }
}
