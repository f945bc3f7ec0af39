import type { ReactElement } from "react"
import type { OrderUpdate } from "#contracts/orders/inputs"
import type { ManagedOrder } from "#contracts/orders/managed-order"
import { CheckField } from "../../components/check-field"

interface HandoverChecksProps {
  order: ManagedOrder
  update: OrderUpdate
  onChange: (update: OrderUpdate) => void
}

/** What must be confirmed before the order can take the status that has been chosen. */
export function HandoverChecks({
  order,
  update,
  onChange,
}: HandoverChecksProps): ReactElement | null {
  if (order.seeded || update.status === order.status) return null
  if (update.status === "Shipped" && order.coldWait)
    return (
      <CheckField
        label="It has left already, or will not wait in a depot"
        hint="Otherwise keep it cold, and mark it Shipped on the day that it leaves."
        checked={Boolean(update.coldChecked)}
        onChange={(coldChecked) => onChange({ ...update, coldChecked })}
      />
    )
  if (update.status !== "Delivered" || !order.idCheck || order.kind === "courier") return null
  return (
    <CheckField
      label="ID checked: the customer is 18 or over"
      hint="This is recorded in the order's history, with your name."
      checked={Boolean(update.idChecked)}
      onChange={(idChecked) => onChange({ ...update, idChecked })}
    />
  )
}
