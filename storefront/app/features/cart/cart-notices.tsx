import type { ReactNode } from "react"
import type { CartNotice } from "#contracts/cart/cart"
import { Alert } from "~/ui/alert"
import { CartForm } from "./cart-form"

interface CartNoticesProps {
  notices: CartNotice[]
  /** On the cart page, Dismiss sends that page's form, so that what is typed there is kept. */
  cartFormId?: string
}

export function CartNotices({ notices, cartFormId }: CartNoticesProps): ReactNode {
  if (notices.length === 0) return null
  return (
    <Alert
      kind="warning"
      title="Your cart has changed"
      className="mb-4 long-cart:mb-2 long-cart:py-2"
    >
      {notices.map(({ packId, message, unavailable }) => (
        <div key={packId + message} className="flex items-baseline justify-between gap-3 py-0.5">
          <p>{message}</p>
          {unavailable && cartFormId && (
            <button form={cartFormId} name="remove" value={packId} className="link shrink-0 py-1">
              Dismiss
            </button>
          )}
          {unavailable && !cartFormId && (
            <CartForm name="" packId={packId} shown={0} limit={0}>
              <button name="change" value="remove" className="link py-1">
                Dismiss
              </button>
            </CartForm>
          )}
        </div>
      ))}
    </Alert>
  )
}
