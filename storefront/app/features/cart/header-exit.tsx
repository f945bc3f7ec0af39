import type { ReactNode } from "react"
import { useLocation } from "react-router"
import { useRootData } from "~/lib/root-data"
import { useHydrated } from "~/lib/use-hydrated"
import { Link } from "~/ui/link"

interface HeaderExitProps {
  to: string
  /** The id of the checkout's own button that leads to the same place. */
  standsFor: "edit-cart" | "sign-in"
  className: string
  children: ReactNode
}

/**
 * A link in the header. On the checkout without scripts it presses a button that saves the form.
 * It cannot be a button of that form itself: as the first, it would be the one that Enter presses.
 */
export function HeaderExit({ to, standsFor, ...rest }: HeaderExitProps): ReactNode {
  const [{ pathname }, { cart }, hydrated] = [useLocation(), useRootData(), useHydrated()]
  if (hydrated || pathname !== "/checkout" || cart.count === 0) return <Link to={to} {...rest} />
  return <label htmlFor={standsFor} {...rest} />
}
