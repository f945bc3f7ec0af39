import { ArrowDownTray } from "@medusajs/icons"
import { Button, Text } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"
import { Panel } from "../../components/page"
import { saveFile } from "../../lib/request"

interface GuidePanelProps {
  title: string
  /** A CSV file to start from. */
  example: string
  advice: Record<string, ReactNode>
}

export function GuidePanel({ title, example, advice }: GuidePanelProps): ReactElement {
  const save = (): void => saveFile("example.csv", new Blob([example], { type: "text/csv" }))
  return (
    <Panel
      title={title}
      actions={
        <Button size="small" variant="secondary" onClick={save}>
          <ArrowDownTray aria-hidden />
          Example sheet
        </Button>
      }
    >
      {Object.entries(advice).map(([topic, text]) => (
        <div key={topic} className="grid gap-x-6 px-6 py-4 md:grid-cols-[12rem_1fr]">
          <Text size="small" weight="plus">
            {topic}
          </Text>
          <Text size="small" className="text-ui-fg-subtle">
            {text}
          </Text>
        </div>
      ))}
    </Panel>
  )
}
