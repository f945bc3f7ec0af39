import { useState } from "react"
import { londonClock } from "#contracts/common/dates"

const STORED_AS = "goods-in-delivery"

export interface Entry {
  packId: string
  name: string
  quantity: number
  /** Its batch, date and cost, in words. */
  details: string
  /** It came in too near its date to sell. */
  isOffSale: boolean
}

interface Delivery {
  day: string
  supplier: string
  /** The latest first. */
  entries: Entry[]
}

function newDelivery(): Delivery {
  return { day: londonClock(new Date()).day, supplier: "", entries: [] }
}

/** Yesterday's supplier must not be put on today's goods. */
function current(delivery: Delivery | null): Delivery {
  const fresh = newDelivery()
  return delivery?.day === fresh.day ? delivery : fresh
}

/** Kept by the browser's tab, because a phone reloads a page that has been in the background. */
export function useDelivery(): Delivery & {
  add: (entry: Entry, supplier: string) => void
  finish: () => void
} {
  const [kept, setKept] = useState(
    () => JSON.parse(sessionStorage.getItem(STORED_AS) ?? "null") as Delivery | null,
  )
  const delivery = current(kept)
  function keep(next: Delivery): void {
    setKept(next)
    sessionStorage.setItem(STORED_AS, JSON.stringify(next))
  }
  return {
    ...delivery,
    add: (entry, supplier) =>
      keep({ ...delivery, supplier, entries: [entry, ...delivery.entries] }),
    finish: () => keep(newDelivery()),
  }
}
