import { Button, clx, Drawer, Heading } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"

interface ResultsDrawerProps {
  title: string
  /** Left out while it must stay open. */
  onClose?: () => void
  action: ReactNode
  children: ReactNode
}

export function ResultsDrawer({
  title,
  onClose,
  action,
  children,
}: ResultsDrawerProps): ReactElement {
  return (
    <Drawer open onOpenChange={onClose}>
      <Drawer.Content aria-describedby={undefined}>
        <Drawer.Header>
          <Drawer.Title>{title}</Drawer.Title>
        </Drawer.Header>
        <Drawer.Body className="flex flex-col gap-y-5 overflow-y-auto" tabIndex={0}>
          {children}
        </Drawer.Body>
        <Drawer.Footer>
          <Button size="small" variant="secondary" disabled={!onClose} onClick={onClose}>
            Close
          </Button>
          {action}
        </Drawer.Footer>
      </Drawer.Content>
    </Drawer>
  )
}

export function Reasons({
  title,
  reasons,
  isBad,
}: {
  title: string
  reasons: string[]
  isBad?: boolean
}): ReactNode {
  if (reasons.length === 0) return null
  return (
    <section>
      <Heading level="h3" className={clx(isBad && "text-ui-fg-error")}>
        {title}
      </Heading>
      <ul className="txt-small text-ui-fg-subtle divide-y [overflow-wrap:anywhere]">
        {reasons.map((reason) => (
          <li key={reason} className="py-1.5">
            {reason}
          </li>
        ))}
      </ul>
    </section>
  )
}
