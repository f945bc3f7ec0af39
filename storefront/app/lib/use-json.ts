import type { UseQueryResult } from "@tanstack/react-query"
import { keepPreviousData, QueryClient, useQuery } from "@tanstack/react-query"

const client = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 60_000,
      refetchOnWindowFocus: false,
      retry: false,
      networkMode: "always",
    },
  },
})

/** For data that no page needs at first. Import it only from code that is loaded on demand. */
export function useJson<Value>(url: string, staleTime?: number): UseQueryResult<Value> {
  const queryFn = async ({ signal }: { signal: AbortSignal }): Promise<Value> => {
    const reply = await fetch(url, { signal })
    if (!reply.ok) throw new Error(`The shop answered ${reply.status}`)
    return (await reply.json()) as Value
  }
  const options = { queryKey: [url], queryFn, placeholderData: keepPreviousData }
  return useQuery(staleTime ? { ...options, staleTime } : options, client)
}
