import { defineWidgetConfig } from "@medusajs/admin-sdk"
import { Button, StatusBadge, Text } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { Panel } from "../components/page"
import { QueryState } from "../components/query-state"
import { LabelDrawer } from "../features/labels/label-drawer"
import { useLabel } from "../features/labels/use-label"

export default function ProductFoodLabel({ data }: { data: { id: string } }): ReactElement {
  const query = useLabel(data.id, "summary")
  const [editing, setEditing] = useState(false)
  const close = (): void => setEditing(false)
  return (
    <Panel title="Food label">
      <QueryState query={query}>
        {({ lacks, verdict, form }) => (
          <div className="flex flex-col items-start gap-y-3 px-6 py-4">
            {lacks.length > 0 ? (
              <>
                <StatusBadge color="orange">Incomplete</StatusBadge>
                <Text size="small">It lacks: {lacks.join(", ")}.</Text>
              </>
            ) : (
              <StatusBadge color={form.isFood ? "green" : "grey"}>
                {form.isFood ? "Complete" : "Not food"}
              </StatusBadge>
            )}
            <Text size="small" className="text-ui-fg-subtle">
              {verdict}
            </Text>
            <Button size="small" variant="secondary" onClick={() => setEditing(true)}>
              Edit the label
            </Button>
          </div>
        )}
      </QueryState>
      {editing && (
        <LabelDrawer productId={data.id} submitLabel="Save" onSaved={close} onClose={close} />
      )}
    </Panel>
  )
}

export const config = defineWidgetConfig({ zone: "product.details.side.before" })
