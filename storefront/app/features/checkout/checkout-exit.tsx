import type { ReactNode } from "react"
import { useHydrated } from "~/lib/use-hydrated"
import { Link } from "~/ui/link"
import { type Exit, exitPath } from "./exits"

interface CheckoutExitProps {
  to: Exit
  id?: string
  className: string
  children: string
}

/** A link out of the checkout's form. Without scripts it is a button, which saves the form on its way. */
export function CheckoutExit({ to, ...rest }: CheckoutExitProps): ReactNode {
  // Or the label in the header, which presses it, would rename it.
  if (!useHydrated())
    return <button name="leaveFor" value={to} aria-label={rest.children} {...rest} />
  return <Link to={exitPath(to)} {...rest} />
}
