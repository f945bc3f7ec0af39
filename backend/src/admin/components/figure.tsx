import { Text } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"

interface FigureProps {
  label: string
  value: string
  children?: ReactNode
}

/** One large number, with any remarks below it. */
export function Figure({ label, value, children }: FigureProps): ReactElement {
  return (
    <div role="group" aria-label={label} className="flex flex-col items-start gap-y-1 px-6 py-4">
      <Text size="small" weight="plus" className="text-ui-fg-subtle">
        {label}
      </Text>
      <p className="text-2xl font-medium tabular-nums">{value}</p>
      <div className="txt-small text-ui-fg-subtle flex flex-col items-start gap-y-1">
        {children}
      </div>
    </div>
  )
}
