import { Hint } from "@medusajs/ui"
import type { ReactElement } from "react"
import {
  type Control,
  type FieldPathByValue,
  type FieldValues,
  useController,
} from "react-hook-form"
import { CheckField } from "../../components/check-field"

interface TickListProps<Values extends FieldValues> {
  control: Control<Values>
  name: FieldPathByValue<Values, string[]>
  label: string
  choices: { value: string; label: string; hint?: string }[]
}

export function TickList<Values extends FieldValues>({
  control,
  name,
  label,
  choices,
}: TickListProps<Values>): ReactElement {
  const { field, fieldState } = useController({ control, name })
  const ticked = field.value as string[]
  return (
    <fieldset className="space-y-2 empty:hidden md:col-span-2">
      {choices.length > 0 && (
        <>
          <legend className="txt-compact-small-plus">{label}</legend>
          <div className="max-h-72 space-y-2 overflow-y-auto p-1">
            {choices.map(({ value, ...choice }) => (
              <CheckField
                key={value}
                {...choice}
                checked={ticked.includes(value)}
                onChange={(checked) =>
                  field.onChange(
                    checked ? [...ticked, value] : ticked.filter((each) => each !== value),
                  )
                }
              />
            ))}
          </div>
        </>
      )}
      {fieldState.error?.message && (
        <Hint variant="error" role="alert">
          {fieldState.error.message}
        </Hint>
      )}
    </fieldset>
  )
}
