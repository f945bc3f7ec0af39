import { useQueryClient } from "@tanstack/react-query"
import type { DayRun, Stop } from "#contracts/van/run"

export const RUN = "GET /admin/van-run"
const PATIENCE_MS = 30_000

/** On a poor signal a request can hang for minutes. Every press here is safe to make again. */
export function patience(): AbortSignal {
  return AbortSignal.timeout(PATIENCE_MS)
}

interface RunCache {
  /** Changes each list of stops that is on show. */
  rewrite: (change: (stops: Stop[]) => Stop[]) => Promise<void>
  /** Shows stops as a reply gave them, since reading the run again may fail. */
  show: (stops: Stop[]) => Promise<void>
  refresh: () => void
}

export function useRunCache(): RunCache {
  const queryClient = useQueryClient()
  const filter = { queryKey: [RUN] }

  async function rewrite(change: (stops: Stop[]) => Stop[]): Promise<void> {
    // A read that is under way may be older than the change.
    await queryClient.cancelQueries({ ...filter, predicate: ({ state }) => Boolean(state.data) })
    queryClient.setQueriesData<DayRun>(
      filter,
      (run) =>
        run && {
          ...run,
          overdue: change(run.overdue),
          vans: run.vans.map((van) => ({ ...van, stops: change(van.stops) })),
        },
    )
  }

  return {
    rewrite,
    show: (fresh) =>
      rewrite((stops) => stops.map((stop) => fresh.find(({ id }) => id === stop.id) ?? stop)),
    refresh: () => void queryClient.invalidateQueries(filter),
  }
}
