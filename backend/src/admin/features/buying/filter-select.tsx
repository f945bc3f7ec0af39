import { Select } from "@medusajs/ui"
import type { ReactElement } from "react"

interface FilterSelectProps<Value extends string> {
  label: string
  /** Each value, which cannot be empty, with its words. */
  choices: [Value, string][]
  value: Value
  onChange: (value: Value) => void
}

export function FilterSelect<Value extends string>({
  label,
  choices,
  value,
  onChange,
}: FilterSelectProps<Value>): ReactElement {
  return (
    <div className="w-full sm:w-56">
      <Select size="small" value={value} onValueChange={(chosen) => onChange(chosen as Value)}>
        <Select.Trigger aria-label={label} className="text-left [&>span]:truncate">
          <Select.Value />
        </Select.Trigger>
        <Select.Content className="max-w-[calc(100vw-3rem)]">
          {choices.map(([choice, words]) => (
            <Select.Item key={choice} value={choice}>
              {words}
            </Select.Item>
          ))}
        </Select.Content>
      </Select>
    </div>
  )
}
