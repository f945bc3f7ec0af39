import { Badge, StatusBadge } from "@medusajs/ui"
import type { ComponentProps, ReactElement } from "react"
import type { OrderStatus, PaymentStatus } from "#contracts/orders/order"

type Status = OrderStatus | PaymentStatus

const COLOURS: Partial<Record<Status, ComponentProps<typeof StatusBadge>["color"]>> = {
  Delivered: "green",
  Shipped: "blue",
  Cancelled: "red",
  Paid: "green",
  Refunded: "purple",
  Failed: "red",
}

export function OrderBadge({ status }: { status: Status }): ReactElement {
  const colour = COLOURS[status]
  // Medusa's palette has no yellow.
  return (
    <StatusBadge
      color={colour}
      className={colour ? "whitespace-nowrap" : "whitespace-nowrap [&>div>div]:!bg-[#eab308]"}
    >
      {status}
    </StatusBadge>
  )
}

export function OrderFlags({ flags }: { flags: string[] }): ReactElement[] {
  return flags.map((flag) => (
    <Badge
      key={flag}
      size="2xsmall"
      color={flag === "Needs attention" ? "red" : "grey"}
      className="whitespace-nowrap"
    >
      {flag}
    </Badge>
  ))
}
