import type { ReactNode } from "react"
import { Form } from "react-router"
import type { OrderView } from "#contracts/orders/order"
import { useSubmitting } from "~/lib/use-submitting"
import { ConfirmButton } from "~/ui/confirm-button"

const CANCELLING = {
  title: "Cancel this order?",
  question: "We will refund everything you paid.",
  yes: "Cancel and refund",
  no: "Keep my order",
}

const WITH_ADDITIONS = "What you added to it is cancelled too. We will refund everything you paid."

export function OrderActions({ order: { id, can, joint } }: { order: OrderView }): ReactNode {
  const busy = useSubmitting()
  if (!can.buyAgain) return null
  return (
    <Form method="post" action="/orders" className="flex gap-2 [&>.button]:flex-1 [&>.button]:px-3">
      <button name="again" value={id} disabled={busy} className="button button-outline">
        Buy again
      </button>
      {can.cancel && (
        <ConfirmButton
          name="cancel"
          value={id}
          disabled={busy}
          asks={
            joint.additions.length > 0 ? { ...CANCELLING, question: WITH_ADDITIONS } : CANCELLING
          }
          className="button button-outline"
        >
          Cancel order
        </ConfirmButton>
      )}
    </Form>
  )
}
