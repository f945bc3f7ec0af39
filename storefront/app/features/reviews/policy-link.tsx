import type { ReactNode } from "react"
import { Link } from "~/ui/link"

export function PolicyLink({ target }: { target?: "_blank" }): ReactNode {
  return (
    <Link to="/reviews-policy" target={target} className="link">
      reviews policy
    </Link>
  )
}
