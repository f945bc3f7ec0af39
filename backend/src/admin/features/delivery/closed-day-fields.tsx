import type { ReactElement } from "react"
import { type Control, useFieldArray } from "react-hook-form"
import { TextField } from "../../components/field"
import type { FormValues } from "./form-values"
import { AddButton, RemoveButton } from "./list-buttons"

type ClosedDays = Pick<FormValues, "closedDays">

/** For the shop's own closed days, and for one option's. */
export function ClosedDayFields<Values extends ClosedDays>(props: {
  control: Control<Values>
}): ReactElement {
  const control = props.control as unknown as Control<ClosedDays>
  const { fields, append, remove } = useFieldArray({ control, name: "closedDays" })
  return (
    <>
      {fields.map(({ id }, index) => (
        <div key={id} className="flex items-start gap-2">
          <TextField
            control={control}
            name={`closedDays.${index}.day`}
            label={`Closed day ${index + 1}`}
            type="date"
            className="flex-1"
          />
          <RemoveButton label={`Remove closed day ${index + 1}`} onClick={() => remove(index)} />
        </div>
      ))}
      <AddButton label="Add a closed day" onClick={() => append({ day: "" })} />
    </>
  )
}
