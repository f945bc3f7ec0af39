import { Badge } from "@medusajs/ui"
import type { ReactElement } from "react"
import { TEMPERATURE_NAMES } from "#contracts/catalogue/temperature"
import { sum } from "#contracts/common/pence"
import type { CourierOrder } from "#contracts/couriers/labels"
import { formatKg } from "#contracts/delivery/plan"
import { countOf, formatTime } from "../../lib/format"

export function describeParcels({ parcels }: CourierOrder): string {
  if (parcels.length === 0) return "Not weighed"
  return `${countOf(parcels.length, "parcel")}, ${formatKg(sum(parcels.map(({ grams }) => grams)))}`
}

export function OrderSummary({ order }: { order: CourierOrder }): ReactElement {
  const { name, label, postcode, temperature, ageCheck, filedAt, obstacles, remarks } = order
  return (
    <div className="flex flex-col items-start gap-y-1">
      <span>
        <span className="text-ui-fg-base">{name}</span>
        {order.needsRomanName && label.romanName && ` (${label.romanName})`},{" "}
        <span className="whitespace-nowrap">{postcode}</span>
      </span>
      <span className="sm:hidden">{describeParcels(order)}</span>
      <span className="flex flex-wrap gap-1 empty:hidden">
        {temperature !== "ambient" && (
          <Badge size="2xsmall" color="blue">
            {TEMPERATURE_NAMES[temperature]}
          </Badge>
        )}
        {order.isOverweight && (
          <Badge size="2xsmall" color="orange">
            Overweight
          </Badge>
        )}
        {ageCheck && <Badge size="2xsmall">18+</Badge>}
      </span>
      {filedAt && (
        <span className="text-ui-tag-orange-text">In a file of {formatTime(filedAt)}</span>
      )}
      {obstacles.map((obstacle) => (
        <span key={obstacle} className="text-ui-fg-error">
          {obstacle}
        </span>
      ))}
      {remarks.map((remark) => (
        <span key={remark}>{remark}</span>
      ))}
    </div>
  )
}
