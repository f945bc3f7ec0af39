import { Text } from "@medusajs/ui"
import { type ReactElement, type ReactNode, useId } from "react"

interface SettingsGroupProps {
  title: string
  description?: string
  children: ReactNode
}

/** A `FieldGroup` for inside a form that has its own margins. */
export function SettingsGroup({ title, description, children }: SettingsGroupProps): ReactElement {
  const id = useId()
  return (
    <div role="group" aria-labelledby={id} className="grid gap-4 border-t py-4 md:grid-cols-2">
      <div className="col-span-full">
        <Text id={id} weight="plus">
          {title}
        </Text>
        {description && (
          <Text size="small" className="text-ui-fg-subtle">
            {description}
          </Text>
        )}
      </div>
      {children}
    </div>
  )
}
