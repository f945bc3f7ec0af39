import type { ReactNode } from "react"
import type { CartView } from "#contracts/cart/cart"
import type { CartLine } from "#contracts/cart/cart-line"
import { fullName } from "#contracts/catalogue/naming"
import type { RefusalBody } from "#contracts/common/refusal"
import { Alert } from "~/ui/alert"
import { CheckoutExit } from "./checkout-exit"

const keyOf = ({ packId, warning }: CartLine): string => `${packId} ${warning}`

/** Each warning once, with the products that it is about. The alphabet puts the gravest first. */
function byWarning(lines: CartLine[]): { warning: string; names: string }[] {
  const warnings = new Set(lines.flatMap(({ warning }) => warning ?? []))
  return [...warnings].sort().map((warning) => {
    // A product's sizes share one label.
    const warned = lines.filter((line) => line.warning === warning)
    const names = new Set(warned.map((line) => fullName({ ...line, size: null })))
    return { warning, names: [...names].join(", ") }
  })
}

/** The cart, a label or the shopper's allergens may have changed since the form was shown. */
export function unseenWarnings(lines: CartLine[], warned = ""): RefusalBody | null {
  const shown = warned.split("|")
  const unseen = byWarning(lines.filter((line) => !shown.includes(keyOf(line))))
  if (unseen.length === 0) return null
  const news = unseen.map(({ warning, names }) => `${names}: ${warning}`).join(" ")
  return {
    code: "changed",
    title: "There is a new allergen warning",
    message: `${news} You have not been charged. Please check your order before you pay.`,
  }
}

/** Goes right above the pay button, where nothing folds it away. */
export function AllergenCheck({ cart }: { cart: CartView }): ReactNode {
  const warned = cart.lines.filter(({ warning }) => warning)
  if (warned.length === 0) return null
  return (
    <Alert kind="error" title="Check your allergens before you pay">
      <input type="hidden" name="warned" value={warned.map(keyOf).join("|")} />
      <ul aria-label="Allergen warnings" className="space-y-2 wrap-anywhere">
        {byWarning(warned).map(({ warning, names }) => (
          <li key={warning}>
            {names}: <b className="font-semibold">{warning}</b>
          </li>
        ))}
      </ul>
      {/* The top of a long list is off the screen by the time that the button is on it. */}
      {warned.length > 1 && (
        <p className="mt-3 border-t border-red-dark/20 pt-3">
          Your whole cart: <b className="font-semibold">{cart.warning}</b>
        </p>
      )}
      <CheckoutExit to="cart" className="mt-1 inline-block py-1 font-medium underline">
        Change your cart
      </CheckoutExit>
    </Alert>
  )
}
