import clsx from "clsx"
import type { ReactNode } from "react"

/** Labelled values, one to a row. Those with no value are left out. */
export function Facts({
  facts,
  className,
}: {
  facts: Record<string, ReactNode>
  className?: string
}): ReactNode {
  return (
    <dl className={clsx("divide-y text-sm", className)}>
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="flex justify-between gap-6 py-2.5 first:pt-0 last:pb-0">
            <dt className="shrink-0 text-muted">{label}</dt>
            <dd className="min-w-0 text-right font-medium whitespace-pre-line">{value}</dd>
          </div>
        ))}
    </dl>
  )
}
