import { toast } from "@medusajs/ui"
import { useQueryClient } from "@tanstack/react-query"
import { useEffect, useRef, useState } from "react"
import type { QueuePulse } from "#contracts/queue/queue"
import { countOf } from "../../lib/format"
import { useReply } from "../../lib/use-reply"

const PULSE_MS = 5000

export interface Pulse {
  pulse: QueuePulse | undefined
  /** The last asking failed, so the lists may be out of date. */
  isLost: boolean
  /** The numbers of the orders that have come since the page was opened, or since `markSeen`. */
  arrived: string[]
  markSeen: () => void
}

/** Keeps the counts and the list up to date, and tells of each order that comes. */
export function usePulse(): Pulse {
  const queryClient = useQueryClient()
  const { data, isError, isPaused } = useReply(
    "GET /admin/order-queue",
    {},
    // Nothing is kept from an earlier visit, or the orders since then would be told as new.
    { refetchInterval: PULSE_MS, refetchOnWindowFocus: "always", retry: false, gcTime: 0 },
  )
  const before = useRef<QueuePulse | undefined>(undefined)
  const [arrived, setArrived] = useState<string[]>([])

  useEffect(() => {
    const last = before.current
    before.current = data
    if (!data || !last || data.version === last.version) return
    void queryClient.invalidateQueries({ queryKey: ["GET /admin/shop-orders"] })
    const newest = Math.max(0, ...last.latest.map(({ number }) => Number(number)))
    const fresh = data.latest.filter(({ number }) => Number(number) > newest)
    const [first] = fresh
    if (!first) return
    setArrived((earlier) => [...earlier, ...fresh.map(({ number }) => number)])
    toast.info(
      fresh.length === 1
        ? `New order #${first.number} from ${first.customer}`
        : countOf(fresh.length, "new order"),
      { id: "new-orders" },
    )
  }, [data, queryClient])

  return { pulse: data, isLost: isError || isPaused, arrived, markSeen: () => setArrived([]) }
}
