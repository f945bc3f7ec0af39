import type { ReactNode } from "react"
import type { CartNotice } from "#contracts/cart/cart"
import { Alert } from "~/ui/alert"
import { CartForm } from "./cart-form"

export function CartNotices({ notices }: { notices: CartNotice[] }): ReactNode {
  if (notices.length === 0) return null
  return (
    <Alert kind="warning" title="Your cart has changed" className="mb-4">
      {notices.map(({ packId, message, unavailable }) => (
        <div key={packId + message} className="flex items-baseline justify-between gap-3 py-0.5">
          <p>{message}</p>
          {unavailable && (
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
