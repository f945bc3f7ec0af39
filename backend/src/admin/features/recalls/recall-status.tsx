import { StatusBadge } from "@medusajs/ui"
import type { ReactElement } from "react"
import type { RecallRow } from "#contracts/recalls/recall"

function standingOf({ closedAt, toldAt, orders }: RecallRow): ["grey" | "red" | "orange", string] {
  if (!toldAt && orders > 0) return ["red", "Buyers not told"]
  return closedAt ? ["grey", "Closed"] : ["orange", "Open"]
}

export function RecallStatus({ recall }: { recall: RecallRow }): ReactElement {
  const [color, label] = standingOf(recall)
  return (
    <StatusBadge color={color} className="whitespace-nowrap">
      {label}
    </StatusBadge>
  )
}
