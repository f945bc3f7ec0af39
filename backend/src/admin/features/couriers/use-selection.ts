import { toast } from "@medusajs/ui"
import { useState } from "react"
import { type CourierOrder, LABEL_LIMITS, type ReadyOrders } from "#contracts/couriers/labels"
import { countOf } from "../../lib/format"

export interface Selection {
  ids: string[]
  /** Those that were seen to be in an earlier file. */
  again: string[]
  toggle: (order: CourierOrder) => void
  take: (ready: ReadyOrders) => void
  drop: (ids: string[]) => void
}

/** It lasts across pages and searches. */
export function useSelection(): Selection {
  const [chosen, setChosen] = useState<{ id: string; wasFiled: boolean }[]>([])
  const ids = chosen.map(({ id }) => id)
  const drop = (dropped: string[]): void =>
    setChosen((now) => now.filter(({ id }) => !dropped.includes(id)))
  return {
    ids,
    again: chosen.flatMap(({ id, wasFiled }) => (wasFiled ? id : [])),
    drop,
    toggle: ({ id, filedAt }) =>
      ids.includes(id) ? drop([id]) : setChosen([...chosen, { id, wasFiled: filedAt !== null }]),
    take(ready) {
      setChosen(ready.ids.map((id) => ({ id, wasFiled: false })))
      if (ready.overweight > 0)
        toast.warning(`Left out for a parcel's weight: ${countOf(ready.overweight, "order")}.`, {
          description: "Tick each yourself, and book a service that takes it.",
        })
      else if (ready.ids.length === 0)
        toast.info("Each order here is held back, or in an earlier file.")
      if (ready.hasMore)
        toast.info(`A file holds ${LABEL_LIMITS.orders} orders. Select again for the rest.`)
    },
  }
}
