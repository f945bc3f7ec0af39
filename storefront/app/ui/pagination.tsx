import { ChevronLeft, ChevronRight } from "lucide-react"
import { Fragment, type ReactNode } from "react"
import { Link } from "./link"

interface PaginationProps {
  page: number
  pageCount: number
  pathOf: (page: number) => string
}

export function Pagination({ page, pageCount, pathOf }: PaginationProps): ReactNode {
  if (pageCount < 2) return null
  const near = [1, page - 1, page, page + 1, pageCount].filter(
    (number) => number >= 1 && number <= pageCount,
  )
  const pages = [...new Set(near)]
  // The state tells `FocusKeeper` that this is a new page, unlike a filter or a sort.
  const shared = { className: "chip h-10 min-w-10 justify-center px-2", state: { turnsPage: true } }
  return (
    <nav aria-label="Pages" className="mt-8 flex flex-wrap items-center justify-center gap-1.5">
      {page > 1 && (
        <Link to={pathOf(page - 1)} rel="prev" aria-label="Previous page" {...shared}>
          <ChevronLeft size={18} />
        </Link>
      )}
      {pages.map((number, index) => (
        <Fragment key={number}>
          {number - (pages[index - 1] ?? 0) > 1 && <span aria-hidden>…</span>}
          <Link
            to={pathOf(number)}
            aria-label={`Page ${number}`}
            aria-current={number === page ? "page" : undefined}
            {...shared}
          >
            {number}
          </Link>
        </Fragment>
      ))}
      {page < pageCount && (
        <Link to={pathOf(page + 1)} rel="next" aria-label="Next page" {...shared}>
          <ChevronRight size={18} />
        </Link>
      )}
    </nav>
  )
}
