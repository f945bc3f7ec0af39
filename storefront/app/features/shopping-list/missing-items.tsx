import type { ReactNode } from "react"
import type { MissingItem } from "#contracts/shopping-list/list"
import { productPath } from "~/lib/paths"
import { Alert } from "~/ui/alert"
import { Link } from "~/ui/link"

export function MissingItems({ missing }: { missing: MissingItem[] }): ReactNode {
  if (missing.length === 0) return null
  return (
    <Alert kind="warning" title="Not available">
      <ul aria-label="Not found" className="space-y-1.5">
        {missing.map(({ typed, reason, slug }, position) => (
          <li key={position}>
            <b className="font-semibold">{typed}</b>:{" "}
            {slug ? (
              <Link to={productPath(slug)} className="underline">
                {reason}
              </Link>
            ) : (
              reason
            )}
          </li>
        ))}
      </ul>
    </Alert>
  )
}
