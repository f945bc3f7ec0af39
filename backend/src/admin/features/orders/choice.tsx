import { Select } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Field } from "../../components/field"

interface ChoiceProps<Value> {
  label: string
  hint?: string
  values: Value[]
  nameOf?: (value: Value) => string
  value: Value
  disabled?: boolean
  onChange: (value: Value) => void
}

export function Choice<Value extends string>({
  label,
  hint,
  values,
  nameOf = String,
  onChange,
  ...select
}: ChoiceProps<Value>): ReactElement {
  return (
    <Field label={label} hint={hint}>
      {(aria) => (
        <Select {...select} onValueChange={(value) => value && onChange(value as Value)}>
          <Select.Trigger {...aria} className="text-left [&>span]:truncate">
            <Select.Value />
          </Select.Trigger>
          <Select.Content className="max-w-[calc(100vw-3rem)]">
            {values.map((value) => (
              <Select.Item key={value} value={value}>
                {nameOf(value)}
              </Select.Item>
            ))}
          </Select.Content>
        </Select>
      )}
    </Field>
  )
}
