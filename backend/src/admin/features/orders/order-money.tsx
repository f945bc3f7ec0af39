import { Button, Text } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { formatDate } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import type { ManagedOrder } from "#contracts/orders/managed-order"
import { SHOP_PAYMENTS } from "#contracts/orders/steps"
import { MarkPaid } from "./mark-paid"
import { RefundForm } from "./refund-form"
import { StepButton } from "./step-button"

function describeMoney({ money, refundedPence, returnedPence }: ManagedOrder): string {
  const { paidBy, owingPence, dueDay, taking, refundingPence, debtPence, chargedBackPence } = money
  const due = dueDay
    ? `is owing on account, due on ${formatDate(dueDay, "prose")}`
    : "is waiting to be paid by its link"
  const amounts: [number, string][] = [
    [owingPence, taking ? "is held on the card, and about to be taken" : due],
    [refundedPence, "has been refunded"],
    [refundingPence, "has yet to be refunded by Stripe"],
    [debtPence, "is owed to the customer"],
    [chargedBackPence, "was taken back by their bank"],
    [returnedPence, "of returned goods has yet to be credited"],
  ]
  return [
    ...(paidBy
      ? [`Paid: ${paidBy === "card" ? "card online" : SHOP_PAYMENTS[paidBy].toLowerCase()}.`]
      : []),
    ...amounts
      .filter(([pence]) => pence > 0)
      .map(([pence, fact]) => `${formatPence(pence)} ${fact}.`),
  ].join(" ")
}

export function OrderMoney({ order }: { order: ManagedOrder }): ReactElement | null {
  const [refunding, setRefunding] = useState(false)
  const { id, money, email } = order
  const text = describeMoney(order)
  if (order.seeded || !text) return null
  return (
    <div role="group" aria-label="Money" className="flex flex-wrap items-center gap-2 px-6 py-4">
      <Text size="small" className="text-ui-fg-subtle mr-auto flex-1 basis-56">
        {text}
      </Text>
      {money.owingPence > 0 && !money.taking && (
        <>
          {email && <StepButton orderId={id} step="ask-payment" />}
          {!money.dueDay && <StepButton orderId={id} step="put-on-account" />}
          <MarkPaid orderId={id} pence={money.owingPence} />
        </>
      )}
      {order.returnedPence > 0 && <StepButton orderId={id} step="close-returns" />}
      {order.refundablePence > 0 && !refunding && (
        <Button size="small" variant="secondary" onClick={() => setRefunding(true)}>
          {money.paidBy ? "Refund" : "Reduce the price"}
        </Button>
      )}
      {refunding && <RefundForm order={order} close={() => setRefunding(false)} />}
    </div>
  )
}
