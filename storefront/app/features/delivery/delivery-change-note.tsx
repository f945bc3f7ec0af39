import { type ReactNode, useEffect, useRef } from "react"
import type { CartView } from "#contracts/cart/cart"
import { dismissToast, showToast, toastStore } from "~/lib/toasts"
import { Alert } from "~/ui/alert"

/** It is taken down at the next change, which makes it untrue. */
let lastToasted: string | undefined

/** Part of a form, beside the total that it explains. */
export function DeliveryChangeNote({ cart }: { cart: CartView }): ReactNode {
  const { deliveryChange: change, deliveryChoices, deliveryId, breakdown } = cart
  const box = useRef<HTMLDivElement>(null)
  const delivery = `${deliveryId} ${breakdown.deliveryPence}`
  const told = useRef(delivery)
  // What changed it may be a row or a postcode, several screens away.
  useEffect(() => {
    if (told.current === delivery) return
    told.current = delivery
    for (const toast of toastStore.get()) if (toast.message === lastToasted) dismissToast(toast)
    lastToasted = change?.message
    const { top = 0, bottom = 0 } = box.current?.getBoundingClientRect() ?? {}
    const inSight = top > 0.15 * innerHeight && bottom < 0.9 * innerHeight
    if (change && !inSight) showToast("info", change.message)
  }, [delivery, change])

  const standIn = change?.kind === "replaced" && deliveryChoices.find(({ id }) => id === deliveryId)
  return (
    <div ref={box} aria-live="polite" className="empty:mb-0">
      {change && (
        <Alert
          kind={change.kind === "restored" ? "success" : "warning"}
          title="Your delivery has changed"
          className="long-cart:gap-2 long-cart:p-2 long-cart:text-xs"
        >
          <p>{change.message}</p>
          {standIn && (
            <button name="keepDeliveryId" value={standIn.id} className="link py-1.5 text-left">
              {`Keep ${standIn.name} for this order`}
            </button>
          )}
        </Alert>
      )}
    </div>
  )
}
