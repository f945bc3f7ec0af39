import { Container, Heading, Text } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"

interface PanelProps {
  title: string
  description?: ReactNode
  actions?: ReactNode
  children: ReactNode
}

function TitledPanel({
  level,
  title,
  description,
  actions,
  children,
}: PanelProps & { level: "h1" | "h2" }): ReactElement {
  return (
    <Container className="divide-y overflow-clip p-0">
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3 px-6 py-4">
        <div className="max-w-2xl flex-1 basis-64">
          <Heading level={level}>{title}</Heading>
          {description && (
            <Text size="small" className="text-ui-fg-subtle">
              {description}
            </Text>
          )}
        </div>
        {actions && <div className="flex items-center gap-2">{actions}</div>}
      </div>
      {children}
    </Container>
  )
}

/** A page's main panel, which carries its title. Any further panels go in `below`. */
export function Page({ below, ...panel }: PanelProps & { below?: ReactNode }): ReactElement {
  return (
    <div className="flex flex-col gap-y-3">
      <TitledPanel level="h1" {...panel} />
      {below}
    </div>
  )
}

export function Panel(panel: PanelProps): ReactElement {
  return <TitledPanel level="h2" {...panel} />
}
