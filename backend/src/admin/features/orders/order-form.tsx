import { Button, Hint, Input, Text, toast, usePrompt } from "@medusajs/ui"
import { type FormEvent, type ReactElement, useState } from "react"
import { nameWithExtras } from "#contracts/cart/delivery-charge"
import { underName } from "#contracts/catalogue/naming"
import { formatPence } from "#contracts/common/money"
import { sum } from "#contracts/common/pence"
import type { OrderUpdate } from "#contracts/orders/inputs"
import {
  type ManagedOrder,
  ORDER_STATUSES,
  PAYMENT_STATUSES,
  type RestockableLine,
} from "#contracts/orders/managed-order"
import { CheckField } from "../../components/check-field"
import { Field } from "../../components/field"
import { useGuard } from "../../components/guarded-drawer"
import { request } from "../../lib/request"
import { readWholeNumber } from "../../lib/whole-number"
import { CarrierChoice } from "../couriers/carrier-choice"
import { Choice } from "./choice"
import { HandoverChecks } from "./handover-checks"
import { NumberRow } from "./number-row"
import { describeCancelledAdditions, PackedWith } from "./order-additions"
import { tellOfCredit, useOrderChange } from "./use-order"

/** What to ask before a change that cannot be undone. */
function question(
  order: ManagedOrder,
  update: OrderUpdate,
): Record<"title" | "description" | "confirmText", string> | null {
  if (order.seeded) return null
  const { paidBy } = order.money
  const way = paidBy === "card" ? "goes back to" : "will be owed to"
  const refund =
    paidBy && order.refundablePence > 0
      ? `${formatPence(order.refundablePence)} ${way} the customer. `
      : ""
  if (update.status === "Cancelled" && order.status !== "Cancelled") {
    const units = update.restock?.reduce((total, { quantity }) => total + quantity, 0) || "None"
    const goods = order.dispatched
      ? `${units} of the items that were sent will go back on sale. `
      : ""
    return {
      title: "Cancel this order?",
      description: `${goods}${refund}${describeCancelledAdditions(order)}This cannot be undone.`,
      confirmText: "Cancel order",
    }
  }
  if (update.paymentStatus !== "Refunded" || !refund) return null
  const unsent = order.dispatched
    ? "The rest is not sent. "
    : `The order is cancelled, and nothing is sent. ${describeCancelledAdditions(order)}`
  return {
    title: "Refund this order?",
    description: `${refund}${update.stillSend === false ? unsent : ""}This cannot be undone.`,
    confirmText: "Refund order",
  }
}

function keyOf({ addition, packId }: RestockableLine): string {
  return `${addition?.id ?? ""} ${packId}`
}

function labelOf({ name, substitute, addition }: RestockableLine): string {
  return `${name}${substitute ? " (substitute)" : ""}${addition ? `, added in #${addition.number}` : ""}`
}

function statusHint({ status, kind, hold, flags }: ManagedOrder): string | undefined {
  if (status === "Cancelled") return "A cancellation is final."
  if (hold) return `It cannot be sent. ${hold}`
  if (flags.includes("Part sent")) return "Part of it has been sent. Shipped sends the rest."
  if (flags.includes("Rebooked") || flags.includes("Not delivered"))
    return "The van brought it back. It goes out again from the run of its new slot."
  if (kind === "van") return 'The customer sees Shipped as "Out for delivery".'
  return kind === "collection"
    ? 'The customer sees Shipped as "Ready to collect", and Delivered as "Collected".'
    : undefined
}

function Recipient({
  recipient,
  email,
  deliveryName,
  deliveryExtras,
  kind,
  note,
  tracking,
}: ManagedOrder): ReactElement {
  const { name, company, address, phone } = recipient
  const delivery = nameWithExtras({ name: deliveryName, extras: deliveryExtras })
  return (
    <div className="[overflow-wrap:anywhere]">
      <Text size="small" weight="plus" className="mb-1">
        {kind === "collection" ? "To be collected by" : "Delivery Address"}
      </Text>
      {[name, company, address, phone, email, delivery].filter(Boolean).map((text, index) => (
        <Text key={index} size="small" className="text-ui-fg-subtle">
          {text}
        </Text>
      ))}
      {tracking.length > 1 && (
        <Text size="small" className="mt-2">
          <span className="font-medium">All tracking numbers:</span> {tracking.join(", ")}
        </Text>
      )}
      {note && (
        <Text size="small" className="mt-2">
          <span className="font-medium">Delivery note:</span> {note}
        </Text>
      )}
    </div>
  )
}

export function OrderForm({ order }: { order: ManagedOrder }): ReactElement {
  // Only what was touched is sent, so a form left open cannot undo a colleague's change.
  const [update, setUpdate] = useState<OrderUpdate>({})
  const [fit, setFit] = useState<Record<string, string>>({})
  const [stillSend, setStillSend] = useState(false)
  const { mutate, isPending, error } = useOrderChange((input: OrderUpdate, key) =>
    request("POST /admin/shop-orders/:id", { id: order.id, input: { ...input, key } }),
  )
  useGuard(Object.keys(update).length > 0)
  const confirm = usePrompt()
  const cancelled = order.status === "Cancelled"
  const cancelling = update.status === "Cancelled" && !cancelled && !order.seeded
  const restockable: RestockableLine[] = cancelling
    ? [...order.lines.filter((line) => line.restockable > 0), ...order.joint.restockable]
    : []
  const refundsUnsent =
    update.paymentStatus === "Refunded" &&
    order.paymentStatus === "Paid" &&
    !order.seeded &&
    (update.status ?? order.status) === "Processing" &&
    order.lines.some(({ toSend }) => toSend > 0)

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    const restock = restockable.map((line) => ({
      packId: line.packId,
      additionId: line.addition?.id,
      quantity: readWholeNumber(fit[keyOf(line)] || "0"),
    }))
    const sentBefore = sum(order.lines.map(({ sent }) => sent))
    const input = {
      ...update,
      restock,
      sentBefore,
      stillSend: refundsUnsent ? stillSend : undefined,
    }
    const asked = question(order, input)
    if (asked && !(await confirm({ ...asked, cancelText: "Go back" }))) return
    mutate(input, {
      onSuccess: (after) => {
        setUpdate({})
        toast.success("Order updated successfully")
        if (after.money.debtPence + after.money.refundingPence > 0 && asked)
          tellOfCredit(order, after)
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
        {(order.kind === "courier" || (update.trackingNumber ?? order.trackingNumber)) && (
          <CarrierChoice
            value={update.carrier === undefined ? order.carrier : update.carrier}
            onChange={(carrier) => setUpdate({ ...update, carrier })}
          />
        )}
        <Recipient {...order} />
      </div>
      <HandoverChecks order={order} update={update} onChange={setUpdate} />
      <PackedWith order={order} update={update} onChange={setUpdate} />
      {restockable.length > 0 && (
        <fieldset className="bg-ui-bg-subtle flex flex-col gap-y-3 rounded-lg p-3">
          <legend className="txt-compact-small-plus float-left">What came back fit to sell?</legend>
          {restockable.map((line) => (
            <NumberRow
              key={keyOf(line)}
              label={labelOf(line)}
              detail={underName(line, `up to ${line.restockable}`)}
              value={fit[keyOf(line)] ?? ""}
              onChange={(typed) => setFit({ ...fit, [keyOf(line)]: typed })}
            />
          ))}
        </fieldset>
      )}
      {refundsUnsent && (
        <CheckField
          label="Send the goods all the same"
          hint="Otherwise there is nothing more to pick."
          checked={stillSend}
          onChange={setStillSend}
        />
      )}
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
