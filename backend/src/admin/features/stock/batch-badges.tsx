import { Badge } from "@medusajs/ui"
import type { ReactElement } from "react"
import { formatDate } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import type { BatchRow } from "#contracts/stock/movement"

const OFF_SALE = { shortDated: "Off sale", pastDate: "Past its date", recalled: "Recalled" }

function isWithinTwoMonths(day: string): boolean {
  return Date.parse(day) - Date.now() < 60 * 86_400_000
}

export function BatchBadges(batch: BatchRow & { stepGrams?: number }): ReactElement {
  const { standing, lastDayOnSale, reducedPence, sellsPastDate, held, elsewhere, quantity } = batch
  const isOnSale = standing === "onSale"
  const until = sellsPastDate ? "past its date" : `until ${formatDate(lastDayOnSale, "weekday")}`
  const isSoon = lastDayOnSale !== null && isWithinTwoMonths(lastDayOnSale)
  const badges = [
    !isOnSale && { color: "red" as const, text: OFF_SALE[standing] },
    isOnSale && (isSoon || sellsPastDate) && { color: "orange" as const, text: `On sale ${until}` },
    isOnSale &&
      reducedPence !== null && {
        color: "green" as const,
        text: `Reduced to ${formatPence(reducedPence)}${batch.stepGrams ? "/kg" : ""}`,
      },
    held > 0 && { color: "blue" as const, text: `${held} for open orders` },
    quantity < 0 && { color: "red" as const, text: "More went out than came in" },
    elsewhere !== null && { color: "grey" as const, text: `At ${elsewhere}` },
  ].filter((badge) => badge !== false)
  return (
    <div className="flex flex-wrap gap-1 empty:hidden">
      {badges.map(({ color, text }) => (
        <Badge key={text} size="2xsmall" color={color} className="whitespace-nowrap">
          {text}
        </Badge>
      ))}
    </div>
  )
}
