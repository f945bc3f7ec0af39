import { Button, Hint, Input, Select, Text, toast, usePrompt } from "@medusajs/ui"
import { type FormEvent, type ReactElement, useState } from "react"
import { formatPence } from "#contracts/common/money"
import {
  type ManagedOrder,
  ORDER_STATUSES,
  type OrderUpdate,
  PAYMENT_STATUSES,
} from "#contracts/orders/managed-order"
import { request } from "../../lib/request"
import { Field } from "../../components/field"
import { useOrderChange } from "./use-order"

interface ChoiceProps<Value> {
  label: string
  hint?: string
  values: Value[]
  value: Value
  disabled?: boolean
  onChange: (value: Value) => void
}

function Choice<Value extends string>({
  label,
  hint,
  values,
  onChange,
  ...select
}: ChoiceProps<Value>): ReactElement {
  return (
    <Field label={label} hint={hint}>
      {(aria) => (
        <Select {...select} onValueChange={(value) => onChange(value as Value)}>
          <Select.Trigger {...aria}>
            <Select.Value />
          </Select.Trigger>
          <Select.Content>
            {values.map((value) => (
              <Select.Item key={value} value={value}>
                {value}
              </Select.Item>
            ))}
          </Select.Content>
        </Select>
      )}
    </Field>
  )
}

/** What to ask before a change that cannot be undone. */
function question(
  order: ManagedOrder,
  update: OrderUpdate,
): Record<"title" | "description" | "confirmText", string> | null {
  if (order.seeded) return null
  const refund =
    order.refundablePence > 0
      ? `${formatPence(order.refundablePence)} goes back to the customer. `
      : ""
  if (update.status === "Cancelled" && order.status !== "Cancelled") {
    const goods = order.dispatched
      ? "It has been dispatched, so its goods are recorded as returned and put back in stock. "
      : ""
    return {
      title: "Cancel this order?",
      description: `${goods}${refund}This cannot be undone.`,
      confirmText: "Cancel order",
    }
  }
  if (update.paymentStatus !== "Refunded" || !refund) return null
  return {
    title: "Refund this order?",
    description: `${refund}This cannot be undone.`,
    confirmText: "Refund order",
  }
}

function statusHint({ status, collection }: ManagedOrder): string | undefined {
  if (status === "Cancelled") return "A cancellation is final."
  return collection
    ? 'The customer sees Shipped as "Ready to collect", and Delivered as "Collected".'
    : undefined
}

export function OrderForm({ order }: { order: ManagedOrder }): ReactElement {
  // Only what was touched is sent, so a form left open cannot undo a colleague's change.
  const [update, setUpdate] = useState<OrderUpdate>({})
  const { mutate, isPending, error } = useOrderChange((input: OrderUpdate) =>
    request("POST /admin/shop-orders/:id", { id: order.id, input }),
  )
  const confirm = usePrompt()
  const { name, address, phone } = order.recipient
  const cancelled = order.status === "Cancelled"

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    const asked = question(order, update)
    if (asked && !(await confirm({ ...asked, cancelText: "Go back" }))) return
    mutate(update, {
      onSuccess: () => {
        setUpdate({})
        toast.success("Order updated successfully")
      },
      onError: () => toast.error("Failed to update order"),
    })
  }

  return (
    <form
      noValidate
      onSubmit={(event) => void submit(event)}
      className="flex flex-col gap-y-4 px-6 py-4"
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <Choice
          label="Order Status"
          hint={statusHint(order)}
          values={ORDER_STATUSES}
          value={update.status ?? order.status}
          disabled={cancelled}
          onChange={(status) => setUpdate({ ...update, status })}
        />
        <Choice
          label="Payment Status"
          hint={
            order.refundedPence > 0
              ? `${formatPence(order.refundedPence)} of ${formatPence(order.totalPence)} refunded`
              : undefined
          }
          values={PAYMENT_STATUSES}
          value={update.paymentStatus ?? order.paymentStatus}
          onChange={(paymentStatus) => setUpdate({ ...update, paymentStatus })}
        />
        <Field
          label="Tracking Number"
          optional
          hint="The customer sees it once the order is shipped."
        >
          {(aria) => (
            <Input
              {...aria}
              autoComplete="off"
              value={update.trackingNumber ?? order.trackingNumber}
              onChange={({ target }) => setUpdate({ ...update, trackingNumber: target.value })}
            />
          )}
        </Field>
        <div className="[overflow-wrap:anywhere]">
          <Text size="small" weight="plus" className="mb-1">
            {order.collection ? "To be collected by" : "Delivery Address"}
          </Text>
          {[name, address, phone, order.deliveryName].filter(Boolean).map((text, index) => (
            <Text key={index} size="small" className="text-ui-fg-subtle">
              {text}
            </Text>
          ))}
        </div>
      </div>
      {error && (
        <Hint variant="error" role="alert">
          {error.message}
        </Hint>
      )}
      <Button type="submit" size="small" className="self-end" disabled={isPending}>
        {isPending ? "Updating..." : "Update Order"}
      </Button>
    </form>
  )
}
