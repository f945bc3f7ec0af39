import { useMutation, useQueryClient } from "@tanstack/react-query"
import { useRef, useState } from "react"
import type { DispatchResult } from "#contracts/queue/queue"
import type { DispatchInput } from "#contracts/queue/routes"
import { request } from "../../lib/request"

/** Few enough that the count is seen to move. */
const AT_ONCE = 3

export interface Dispatching {
  /** Each part holds one order. */
  send: (parts: DispatchInput[]) => void
  /** After the orders that are on their way. */
  stop: () => void
  results: DispatchResult[]
  isPending: boolean
  error: Error | null
}

export function useDispatch(): Dispatching {
  const queryClient = useQueryClient()
  const [results, setResults] = useState<DispatchResult[]>([])
  const isStopped = useRef(false)

  async function sendAll(parts: DispatchInput[]): Promise<void> {
    for (let start = 0; start < parts.length && !isStopped.current; start += AT_ONCE) {
      const some = parts.slice(start, start + AT_ONCE)
      const all = (name: keyof DispatchInput): string[] => some.flatMap((part) => part[name])
      const reply = await request("POST /admin/order-queue/dispatch", {
        input: {
          ids: all("ids"),
          packedByHand: all("packedByHand"),
          ageChecked: all("ageChecked"),
        },
      })
      setResults((earlier) => [...earlier, ...reply.results])
    }
  }

  const { mutate, isPending, error } = useMutation({
    mutationFn: sendAll,
    networkMode: "always",
    onSettled: () => void queryClient.invalidateQueries(),
  })
  return {
    send(parts) {
      isStopped.current = false
      setResults((earlier) => earlier.filter(({ outcome }) => outcome !== "refused"))
      mutate(parts)
    },
    stop: () => void (isStopped.current = true),
    results,
    isPending,
    error,
  }
}
