import { toast, usePrompt } from "@medusajs/ui"
import { useMutation } from "@tanstack/react-query"
import { useState } from "react"
import { formatDate } from "#contracts/common/dates"
import { slotIdOf } from "#contracts/delivery/slot"
import { loadedAdditionIds, MAX_SET_OUT, type Stop } from "#contracts/van/run"
import { countOf } from "../../lib/format"
import { request } from "../../lib/request"
import { patience, useRunCache } from "./use-run-cache"

export interface SettingOut {
  /** Asks first. Of these stops, those that are held stay behind. */
  start: (stops: Stop[]) => void
  isPending: boolean
  /** What the last press left behind, each with its reason. */
  left: string[]
}

function describeLeft({ name, number }: Stop, reason: string): string {
  return `${name}, #${number}: ${reason}`
}

export function useSetOut(day: string, today: string): SettingOut {
  const [prompt, cache] = [usePrompt(), useRunCache()]
  const [left, setLeft] = useState<string[]>([])
  const early = day > today

  async function send(stops: Stop[]): Promise<number> {
    let count = 0
    for (let start = 0; start < stops.length; start += MAX_SET_OUT) {
      const part = stops.slice(start, start + MAX_SET_OUT)
      const { out, refused } = await request("POST /admin/van-stops/set-out", {
        input: {
          early,
          stops: part.map((stop) => ({
            id: stop.id,
            slotId: slotIdOf(stop.slot),
            packedWith: loadedAdditionIds(stop),
          })),
        },
        signal: patience(),
      })
      const reasons = refused.flatMap(({ id, reason }) =>
        part.filter((stop) => stop.id === id).map((stop) => describeLeft(stop, reason)),
      )
      setLeft((earlier) => [...earlier, ...reasons])
      await cache.show(out)
      count += out.length
    }
    return count
  }

  const { mutate, isPending } = useMutation({
    mutationFn: send,
    networkMode: "always",
    onSuccess: (count) => count > 0 && toast.success(`${countOf(count, "order")} set out`),
    onError: ({ message }) => toast.error(`${message} Nobody is e-mailed twice.`),
    onSettled: cache.refresh,
  })

  async function start(stops: Stop[]): Promise<void> {
    const going = stops.filter(({ hold }) => !hold)
    const held = stops.flatMap((stop) => (stop.hold ? describeLeft(stop, stop.hold) : []))
    const what = going.length === 1 ? `${going[0]?.name}'s order` : countOf(going.length, "order")
    const isSure = await prompt({
      variant: early ? "danger" : "confirmation",
      title: early
        ? `This run is not until ${formatDate(day, "weekday")}`
        : `Set out with ${what}?`,
      description: [
        early && `Set out with ${what} today all the same?`,
        "Each shopper is e-mailed that the van is on its way.",
        held.length > 0 && `${countOf(held.length, "held order")} will stay behind.`,
      ]
        .filter(Boolean)
        .join(" "),
      confirmText: early ? "Set out early" : "Set out",
    })
    if (!isSure) return
    setLeft(held)
    mutate(going)
  }

  return { start: (stops) => void (isPending || start(stops)), isPending, left }
}
