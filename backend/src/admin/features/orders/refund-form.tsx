import { Input, Text } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { type Named, underName } from "#contracts/catalogue/naming"
import { formatPence } from "#contracts/common/money"
import { sum } from "#contracts/common/pence"
import type { RefundInput } from "#contracts/orders/inputs"
import type { ManagedOrder } from "#contracts/orders/managed-order"
import { CheckField } from "../../components/check-field"
import { Field } from "../../components/field"
import { readPounds } from "../../lib/pounds"
import { request } from "../../lib/request"
import { InlineForm } from "./inline-form"
import { NumberRow } from "./number-row"
import { tellOfCredit, useOrderChange } from "./use-order"

const DELIVERY = "delivery"

/** Each amount is given against what it is for, so that the credit note has that line's VAT. */
export function RefundForm({
  close,
  ...now
}: {
  order: ManagedOrder
  close: () => void
}): ReactElement {
  // As it stood when the form opened, so that a colleague's refund since then is noticed.
  const [order] = useState(now.order)
  const [typed, setTyped] = useState<Record<string, string>>({})
  const [returned, setReturned] = useState(order.returnedPence > 0)
  const [note, setNote] = useState("")
  const change = useOrderChange(
    (input: RefundInput, key) =>
      request("POST /admin/shop-orders/:id/refunds", { id: order.id, input: { ...input, key } }),
    (after) => {
      tellOfCredit(order, after)
      close()
    },
  )
  const lines = order.lines.filter(({ left }) => left.pence > 0)
  const penceOf = (id: string): number => readPounds(typed[id]?.trim() || "0")
  const total =
    sum([DELIVERY, ...lines.map(({ packId }) => packId)].map(penceOf)) +
    (returned ? order.returnedPence : 0)
  const row = (id: string, named: Named, most: number): ReactElement => (
    <NumberRow
      key={id}
      money
      label={named.name}
      detail={underName(named, `up to ${formatPence(most)}`)}
      value={typed[id] ?? ""}
      onChange={(value) => setTyped({ ...typed, [id]: value })}
    />
  )
  const verb = order.money.paidBy ? "Refund" : "Credit"
  return (
    <InlineForm
      name="Refund"
      danger
      submitLabel={total > 0 ? `${verb} ${formatPence(total)}` : verb}
      change={change}
      onClose={close}
      onSubmit={() =>
        change.mutate({
          lines: lines.map(({ packId }) => ({ packId, pence: penceOf(packId) })),
          deliveryPence: penceOf(DELIVERY),
          creditedBefore: order.totalPence - order.refundablePence,
          ...{ returned, note },
        })
      }
    >
      {order.returnedPence > 0 && (
        <CheckField
          label={`The returned goods: ${formatPence(order.returnedPence)}`}
          checked={returned}
          onChange={setReturned}
        />
      )}
      <Text size="small" className="text-ui-fg-subtle">
        Take an amount off an item or the delivery. For goods that will not be sent, use Refund
        missing.
      </Text>
      {lines.map((line) =>
        row(
          line.packId,
          line.substitute ? { ...line, name: `${line.name} (substitute)` } : line,
          line.left.pence,
        ),
      )}
      {order.deliveryLeftPence > 0 &&
        row(DELIVERY, { name: "Delivery", size: order.deliveryName }, order.deliveryLeftPence)}
      <Field label="Note for staff" optional>
        {(aria) => (
          <Input
            {...aria}
            size="small"
            maxLength={200}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
        )}
      </Field>
    </InlineForm>
  )
}
