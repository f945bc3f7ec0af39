import { ChevronRight } from "lucide-react"
import type { ReactNode } from "react"
import type { Crumb } from "~/lib/meta"
import { reused } from "~/lib/reused"
import { Link } from "./link"

/** The last crumb is the page itself. */
export const Breadcrumbs = reused(function Breadcrumbs({ crumbs }: { crumbs: Crumb[] }): ReactNode {
  return (
    <nav aria-label="Breadcrumb" className="py-3 text-sm text-muted">
      <ol className="flex flex-wrap items-center gap-x-1">
        {crumbs.slice(0, -1).map(({ name, to }) => (
          <li key={to} className="flex items-center gap-1">
            <Link to={to} className="py-1 hover:text-ink hover:underline">
              {name}
            </Link>
            <ChevronRight size={14} />
          </li>
        ))}
        <li aria-current="page" className="max-w-full truncate font-medium text-ink">
          {crumbs.at(-1)?.name}
        </li>
      </ol>
    </nav>
  )
})
