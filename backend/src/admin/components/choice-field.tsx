import { Select } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type FieldValues, useController } from "react-hook-form"
import { type BoundFieldProps, Field } from "./field"

// Medusa's select takes an empty value to mean that nothing has been chosen.
const EMPTY = "(empty)"

interface ChoiceFieldProps<Values extends FieldValues> extends BoundFieldProps<Values> {
  choices: { value: string; label: string }[]
}

export function ChoiceField<Values extends FieldValues>({
  control,
  name,
  choices,
  ...labelling
}: ChoiceFieldProps<Values>): ReactElement {
  const { field, fieldState } = useController({ control, name })
  return (
    <Field {...labelling} error={fieldState.error?.message}>
      {(aria) => (
        <Select
          value={field.value || EMPTY}
          onValueChange={(value) => field.onChange(value === EMPTY ? "" : value)}
        >
          <Select.Trigger {...aria} ref={field.ref} className="text-left [&>span]:truncate">
            <Select.Value />
          </Select.Trigger>
          <Select.Content className="max-w-[calc(100vw-3rem)]">
            {choices.map(({ value, label }) => (
              <Select.Item key={value} value={value || EMPTY}>
                {label}
              </Select.Item>
            ))}
          </Select.Content>
        </Select>
      )}
    </Field>
  )
}
