import { Plus } from "@medusajs/icons"
import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type Control, useFieldArray } from "react-hook-form"
import { FieldGroup, TextField } from "../../components/field"
import type { FormValues } from "./form-values"

export function ClosedDayFields({ control }: { control: Control<FormValues> }): ReactElement {
  const { fields, append, remove } = useFieldArray({ control, name: "closedDays" })
  return (
    <FieldGroup
      title="Closed days"
      description="Delivery estimates skip these days. Weekends and the regular bank holidays of England and Wales are already allowed for, so add only your own closures and one-off holidays."
    >
      {fields.map(({ id }, index) => (
        <div key={id} className="flex items-start gap-2">
          <TextField
            control={control}
            name={`closedDays.${index}.day`}
            label={`Closed day ${index + 1}`}
            type="date"
            className="flex-1"
          />
          <Button
            type="button"
            variant="secondary"
            className="mt-7"
            aria-label={`Remove closed day ${index + 1}`}
            onClick={() => remove(index)}
          >
            Remove
          </Button>
        </div>
      ))}
      <div className="md:col-span-2">
        <Button type="button" size="small" variant="secondary" onClick={() => append({ day: "" })}>
          <Plus aria-hidden />
          Add a closed day
        </Button>
      </div>
    </FieldGroup>
  )
}
