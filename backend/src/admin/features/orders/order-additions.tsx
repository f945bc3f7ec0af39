import { Button, clx, Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import type { OrderUpdate } from "#contracts/orders/inputs"
import type { ManagedOrder } from "#contracts/orders/managed-order"
import { CheckField } from "../../components/check-field"

function OrderLink({ id, number }: { id: string; number: string }): ReactElement {
  return (
    <Link to={`/orders/${id}`} className="text-ui-fg-base underline underline-offset-2">
      #{number}
    </Link>
  )
}

/** The orders that share its delivery, and the way to take another for a caller. */
export function OrderAdditions({ id, joint, status }: ManagedOrder): ReactElement | null {
  const { first, isJoined, additions } = joint
  const canAdd = joint.canAdd && status !== "Cancelled"
  if (!first && additions.length === 0 && !canAdd) return null
  return (
    <div
      role="group"
      aria-label="Additions"
      className="flex flex-wrap items-center gap-3 px-6 py-4"
    >
      <div className="text-ui-fg-subtle flex-1 basis-52">
        <Text size="small" weight="plus" className="text-ui-fg-base">
          {first ? "An addition" : "Additions"}
        </Text>
        {first && (
          <Text size="small">
            Added to <OrderLink {...first} />.{" "}
            {status !== "Cancelled" &&
              (isJoined
                ? "Send it, move it or change its address there."
                : "It now goes by itself.")}
          </Text>
        )}
        {additions.map((addition) => (
          <Text
            key={addition.id}
            size="small"
            className={clx(addition.isWarning && "text-ui-fg-error")}
          >
            <OrderLink {...addition} />: {addition.note}
          </Text>
        ))}
        {!first && additions.length === 0 && (
          <Text size="small">More can be added until picking starts.</Text>
        )}
      </div>
      {canAdd && (
        <Button size="small" variant="secondary" asChild>
          <Link to={`/new-order?addsTo=${first?.id ?? id}`}>Add to this order</Link>
        </Button>
      )}
    </div>
  )
}

interface PackedWithProps {
  order: ManagedOrder
  update: OrderUpdate
  onChange: (update: OrderUpdate) => void
}

/** Before an order leaves: whether each addition that is not marked as packed is in its bags. */
export function PackedWith({ order, update, onChange }: PackedWithProps): ReactElement | null {
  if (update.status !== "Shipped" && update.status !== "Delivered") return null
  const ticked = update.packedWith ?? []
  const tick = (id: string, isPacked: boolean): void =>
    onChange({
      ...update,
      packedWith: isPacked ? [...ticked, id] : ticked.filter((one) => one !== id),
    })
  return (
    <>
      {order.joint.additions
        .filter(({ awaitsPacking }) => awaitsPacking)
        .map(({ id, number }) => (
          <CheckField
            key={id}
            label={`Addition #${number} is packed with it`}
            hint="Otherwise that order stays behind, and needs attention."
            checked={ticked.includes(id)}
            onChange={(checked) => tick(id, checked)}
          />
        ))}
    </>
  )
}

/** For the question before a cancellation. It ends in a space, or is empty. */
export function describeCancelledAdditions({ joint }: ManagedOrder): string {
  const numbers = joint.additions.flatMap(({ number, isCancellable }) =>
    isCancellable ? `#${number}` : [],
  )
  if (numbers.length === 0) return ""
  return `What was added in ${numbers.join(", ")} is cancelled and refunded too. `
}
