import { clx } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"
import { Link } from "react-router-dom"
import { mayOpen } from "../features/staff/screens"
import { useRole } from "../lib/use-role"

interface ScreenLinkProps {
  to: string
  className?: string
  children: ReactNode
}

/** For a page that several roles share: plain words to those who cannot follow it. */
export function ScreenLink({ to, className, children }: ScreenLinkProps): ReactElement {
  if (!mayOpen(useRole(), to)) return <span className={className}>{children}</span>
  return (
    <Link to={to} className={clx("text-ui-fg-base underline", className)}>
      {children}
    </Link>
  )
}
