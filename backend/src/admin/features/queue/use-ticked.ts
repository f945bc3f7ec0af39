import { toast } from "@medusajs/ui"
import { useState } from "react"
import { MAX_TICKED, type QueueRow, type View } from "#contracts/queue/queue"

export interface Ticked {
  /** In the list's order, each as it was last seen. */
  rows: QueueRow[]
  has: (row: QueueRow) => boolean
  set: (rows: QueueRow[], isTicked: boolean) => void
  clear: () => void
}

/** A tick outlasts a search, another page, and its order's leaving the list, but not a change of list. */
export function useTicked(listed: QueueRow[], view: View): Ticked {
  const [kept, setKept] = useState<QueueRow[]>([])
  const [keptView, setKeptView] = useState(view)
  if (view !== keptView) {
    setKeptView(view)
    setKept([])
  }
  const isAmong = (rows: QueueRow[], { id }: QueueRow): boolean => rows.some((row) => row.id === id)
  const rows = [
    ...kept.filter((row) => !isAmong(listed, row)),
    ...listed.filter((row) => isAmong(kept, row)),
  ]
  return {
    rows,
    has: (row) => isAmong(kept, row),
    set(changed, isTicked) {
      const next = [...rows.filter((row) => !isAmong(changed, row)), ...(isTicked ? changed : [])]
      if (next.length > MAX_TICKED)
        toast.warning(`Up to ${MAX_TICKED} orders can be ticked at once.`)
      setKept(next.slice(0, MAX_TICKED))
    },
    clear: () => setKept([]),
  }
}
