import { Input, Label, Text } from "@medusajs/ui"
import { type ReactElement, useId } from "react"

interface NumberRowProps {
  label: string
  detail: string
  /** In pounds and pence, and otherwise a count. */
  money?: boolean
  value: string
  onChange: (typed: string) => void
}

/** One of a list of things, each with a number to fill in. */
export function NumberRow({ label, detail, money, value, onChange }: NumberRowProps): ReactElement {
  const id = useId()
  return (
    <div className="flex items-center gap-x-3">
      <div className="min-w-0 flex-1 [overflow-wrap:anywhere]">
        <Label htmlFor={id} size="small" weight="plus">
          {label}
        </Label>
        <Text id={`${id}-detail`} size="xsmall" className="text-ui-fg-subtle">
          {detail}
        </Text>
      </div>
      <div className="w-24 shrink-0">
        <Input
          id={id}
          aria-describedby={`${id}-detail`}
          size="small"
          autoComplete="off"
          className="text-right"
          inputMode={money ? "decimal" : "numeric"}
          placeholder={money ? "£0.00" : "0"}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      </div>
    </div>
  )
}
