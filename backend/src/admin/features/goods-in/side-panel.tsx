import { Container, Heading } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"

interface SidePanelProps {
  title: string
  action?: ReactNode
  children: ReactNode
}

/** Narrower at the sides than `Panel`, to line up with the station on a phone. */
export function SidePanel({ title, action, children }: SidePanelProps): ReactElement {
  return (
    <Container className="divide-y overflow-clip p-0">
      <div className="flex min-h-14 items-center justify-between gap-x-3 px-4 py-1.5 sm:px-6">
        <Heading level="h2">{title}</Heading>
        {action}
      </div>
      {children}
    </Container>
  )
}
