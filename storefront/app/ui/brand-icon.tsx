import type { ReactNode } from "react"
import type { SimpleIcon } from "simple-icons"

/** Lucide draws no trade marks, so these come from Simple Icons. */
export function BrandIcon({ icon }: { icon: SimpleIcon }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className="size-5 fill-current">
      <path d={icon.path} />
    </svg>
  )
}
