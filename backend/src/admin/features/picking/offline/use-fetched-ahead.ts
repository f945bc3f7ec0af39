import { useQueries } from "@tanstack/react-query"
import { useEffect } from "react"
import { pictureUrl } from "#contracts/common/pictures"
import type { ShelfPack, Suggestion, Tote } from "#contracts/picking/walk"
import { request } from "../../../lib/request"
import { readStored, store, useStored } from "../phone-storage"

const REFRESH_MS = 2 * 60_000
const RETRY_MS = 10_000
const KEY = "suggestions"

/** By line id. */
export type Suggestions = Record<string, Suggestion[]>
const NONE: Suggestions = {}

/** One width for every use, so that a picture is fetched once. */
export function pictureOf({ picture }: ShelfPack): string | null {
  return picture && pictureUrl(picture, 240)
}

const fetched = new Set<string>()

/** One at a time and in the order of the walk, so that ticks do not queue behind them. */
async function fetchPictures(addresses: string[], signal: AbortSignal): Promise<void> {
  for (const address of addresses) {
    if (signal.aborted) return
    if (fetched.has(address)) continue
    await new Promise((resolve) => {
      const picture = Object.assign(new Image(), { fetchPriority: "low", src: address })
      picture.onload = () => resolve(fetched.add(address))
      picture.onerror = resolve
    })
  }
}

/** Gets the suggestions and pictures while there is signal, for when there is none. */
export function useFetchedAhead(
  totes: Tote[],
  lines: ShelfPack[],
  isReachable: boolean,
): Suggestions {
  const suggestions = useStored(KEY, NONE)
  const lineIds = new Set(totes.flatMap(({ lines }) => lines.map(({ id }) => id)))
  useQueries({
    queries: totes
      .filter(({ lines, stop }) => !stop && lines.some(({ substitutable }) => substitutable))
      .map(({ id, round, version }) => ({
        queryKey: ["GET /admin/picking/:id/substitutes", id, round, version],
        queryFn: async () => {
          const reply = await request("GET /admin/picking/:id/substitutes", { id, input: {} })
          const others = Object.entries(readStored(KEY, NONE)).filter(([lineId]) =>
            lineIds.has(lineId),
          )
          store(KEY, { ...Object.fromEntries(others), ...reply.suggestions })
          return true
        },
        refetchInterval: ({ state }: { state: { error: unknown } }) =>
          state.error ? RETRY_MS : REFRESH_MS,
        ...{ networkMode: "always" as const, staleTime: 0, gcTime: 0 },
      })),
  })

  const packs = [...lines, ...[...lineIds].flatMap((id) => suggestions[id] ?? [])]
  const addresses = packs.flatMap((pack) => pictureOf(pack) ?? []).join(" ")
  useEffect(() => {
    const leaving = new AbortController()
    if (isReachable && addresses) void fetchPictures(addresses.split(" "), leaving.signal)
    return () => leaving.abort()
  }, [addresses, isReachable])
  return suggestions
}
