import type { ReactNode } from "react"
import type { CartView } from "#contracts/cart/cart"
import { CheckoutExit } from "./checkout-exit"

/** Beside the total, since on a phone the lines are folded away. */
export function SubstitutesNote({ cart: { lines, substitutes } }: { cart: CartView }): ReactNode {
  const names = lines.filter(({ substitutable }) => substitutable).map(({ name }) => name)
  const which = names.length === lines.length ? "everything" : names.join(", ")
  return (
    <p className="text-sm text-muted">
      {names.length > 0
        ? `Substitutes are allowed for ${which}: you pay the lower price, and allergens are no worse. `
        : "No substitutes: anything that runs out is refunded. "}
      {substitutes !== "withheld" && (
        <CheckoutExit to="substitutes" className="link">
          Choose substitutes
        </CheckoutExit>
      )}
    </p>
  )
}
