import { keepPreviousData, QueryClient, useQuery, type UseQueryResult } from "@tanstack/react-query"
import { TRY_AGAIN_MS } from "./failed-request"

const client = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 60_000,
      refetchOnWindowFocus: false,
      retry: false,
      refetchInterval: ({ state }) => state.status === "error" && TRY_AGAIN_MS,
      networkMode: "always",
    },
  },
})

async function fetchJson<Value>(url: string, signal: AbortSignal): Promise<Value> {
  const reply = await fetch(url, { signal })
  if (!reply.ok) throw new Error(`The shop answered ${reply.status}`)
  return (await reply.json()) as Value
}

/** For data that no page needs at first. Import it only from code that is loaded on demand. */
export function useJson<Value>(url: string, staleTime?: number): UseQueryResult<Value> {
  const queryFn = ({ signal }: { signal: AbortSignal }): Promise<Value> => fetchJson(url, signal)
  const options = { queryKey: [url], queryFn, placeholderData: keepPreviousData }
  return useQuery(staleTime ? { ...options, staleTime } : options, client)
}

const POLL_PATIENCE_MS = 8000

/** Asks again and again, through failures too. A request that hangs is given up. */
export function usePolledJson<Value>(url: string, refetchInterval: number): UseQueryResult<Value> {
  const queryFn = (): Promise<Value> => fetchJson(url, AbortSignal.timeout(POLL_PATIENCE_MS))
  return useQuery({ queryKey: [url], queryFn, refetchInterval, gcTime: 0 }, client)
}
