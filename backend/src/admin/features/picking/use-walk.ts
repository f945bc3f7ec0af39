import { useQuery, useQueryClient, type UseQueryResult } from "@tanstack/react-query"
import { useEffect, useState } from "react"
import type { Walk } from "#contracts/picking/walk"
import { NoAnswer, request, SignedOut } from "../../lib/request"
import { isOnlyInMemory, readStored, store, useStored } from "./phone-storage"
import {
  accepted,
  type Kept,
  NOTHING_KEPT,
  receive,
  sending,
  ticksToSend,
  without,
} from "./rules/outbox"

const POLL_MS = 3000
const IDLE_POLL_MS = 15_000
/** With one bar of signal a request neither fails nor comes back. */
const PATIENCE_MS = 10_000
const PRESS_PATIENCE_MS = 30_000
const SYNC = ["GET /admin/picking"]

export interface OwnWalk {
  kept: Kept
  read: () => Kept
  /** Starts from what is stored, so that two tabs never work from an old copy. */
  change: (change: (kept: Kept) => Kept) => void
  /** Why the shop was not reached the last time. */
  failure: Error | null
  isUnstored: boolean
  /** Runs a request that changes the totes. `closes` is one that it finishes or puts back. */
  act: <Reply extends object>(
    send: (signal: AbortSignal) => Promise<Reply>,
    closes?: string,
  ) => Promise<Reply>
}

function keyOf(pickerId: string): string {
  return `walk:${pickerId}`
}

function readKept(pickerId: string): Kept {
  return readStored(keyOf(pickerId), NOTHING_KEPT)
}

function changeKept(pickerId: string, change: (kept: Kept) => Kept): void {
  store(keyOf(pickerId), change(readKept(pickerId)))
}

async function readWalk(pickerId: string, signal: AbortSignal): Promise<void> {
  const had = readKept(pickerId).totes.map(({ id }) => id)
  const walk = await request("GET /admin/picking", { input: { had: had.join(",") }, signal })
  signal.throwIfAborted()
  if (walk.pickerId !== pickerId) throw new SignedOut("Someone else has signed in on this phone.")
  changeKept(pickerId, (kept) => receive(kept, walk, had))
}

async function sendTicks(pickerId: string, signal: AbortSignal): Promise<void> {
  for (let ticks; (ticks = ticksToSend(readKept(pickerId))).length > 0;) {
    const sent = ticks
    changeKept(pickerId, (kept) => sending(kept, sent))
    const reply = await request("POST /admin/picking/ticks", { input: { ticks }, signal })
    const saved = sent.filter(({ lineId }) => reply.kept.includes(lineId))
    changeKept(pickerId, (kept) => accepted(kept, saved))
    // The walk says why.
    if (saved.length < sent.length) return
  }
}

/** The walk is read even if the ticks are refused, since it may have been stopped. */
async function sync(pickerId: string, cancelled: AbortSignal): Promise<void> {
  const waiting = new AbortController()
  const timer = setTimeout(() => waiting.abort(), PATIENCE_MS)
  cancelled.addEventListener("abort", () => waiting.abort())
  try {
    const refusal = await sendTicks(pickerId, waiting.signal).catch((error: Error) => error)
    if (refusal instanceof NoAnswer) throw refusal
    await readWalk(pickerId, waiting.signal)
    if (refusal) throw refusal
    // Any that were made while it was being read.
    await sendTicks(pickerId, waiting.signal)
  } finally {
    clearTimeout(timer)
  }
}

/** The picker's walk, which lives on the phone and is kept level with the shop's. */
export function useWalk(pickerId: string): { walk: OwnWalk; query: UseQueryResult<boolean> } {
  const queryClient = useQueryClient()
  const kept = useStored(keyOf(pickerId), NOTHING_KEPT)
  const [acting, setActing] = useState(0)
  // The query's own error comes and goes with each try.
  const [failure, setFailure] = useState<Error | null>(null)
  const query = useQuery({
    queryKey: [...SYNC, pickerId],
    queryFn: ({ signal }) =>
      sync(pickerId, signal).then(
        () => {
          setFailure(null)
          return true
        },
        (error: Error) => {
          if (!signal.aborted) setFailure(error)
          throw error
        },
      ),
    enabled: acting === 0,
    refetchInterval: kept.totes.length > 0 ? POLL_MS : IDLE_POLL_MS,
    ...{ networkMode: "always", retry: false, staleTime: 0, gcTime: 0 },
  })

  const { refetch } = query
  const unsent = JSON.stringify(ticksToSend(kept))
  useEffect(() => {
    const syncNow = (): void => {
      if (acting === 0 && !document.hidden) void refetch({ cancelRefetch: false })
    }
    if (unsent !== "[]") syncNow()
    window.addEventListener("online", syncNow)
    document.addEventListener("visibilitychange", syncNow)
    return () => {
      window.removeEventListener("online", syncNow)
      document.removeEventListener("visibilitychange", syncNow)
    }
  }, [unsent, acting, refetch])

  async function act<Reply extends object>(
    send: (signal: AbortSignal) => Promise<Reply>,
    closes?: string,
  ): Promise<Reply> {
    setActing((count) => count + 1)
    try {
      // A poll that overlapped it would report this phone's own doing as news.
      await queryClient.cancelQueries({ queryKey: SYNC })
      const reply = await send(AbortSignal.timeout(PRESS_PATIENCE_MS))
      if (closes) changeKept(pickerId, (kept) => without(kept, closes))
      const walk = reply as Partial<Walk>
      if (walk.pickerId === pickerId)
        changeKept(pickerId, (kept) => receive(kept, walk as Walk, []))
      return reply
    } finally {
      setActing((count) => count - 1)
    }
  }

  const walk: OwnWalk = {
    ...{ kept, act, failure, isUnstored: isOnlyInMemory(keyOf(pickerId)) },
    read: () => readKept(pickerId),
    change: (change) => changeKept(pickerId, change),
  }
  return { walk, query }
}
