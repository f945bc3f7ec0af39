import { Button, Hint } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type Control, type FieldPathByValue, useController } from "react-hook-form"
import { WEEK } from "#contracts/delivery/describe-plan"
import { WEEKDAYS } from "#contracts/delivery/plan"
import type { OptionValues } from "./option-values"

interface WeekdayFieldProps {
  control: Control<OptionValues>
  name: FieldPathByValue<OptionValues, number[]>
  label: string
}

export function WeekdayField({ control, name, label }: WeekdayFieldProps): ReactElement {
  const { field, fieldState } = useController({ control, name })
  const isOn = (weekday: number): boolean => field.value.includes(weekday)
  return (
    <fieldset className="col-span-full min-w-0">
      <legend className="txt-compact-small-plus mb-2">{label}</legend>
      <div className="grid max-w-sm grid-cols-4 gap-1.5 sm:grid-cols-7">
        {WEEK.map((weekday, place) => (
          <Button
            key={weekday}
            ref={place === 0 ? field.ref : undefined}
            type="button"
            size="small"
            className="w-full"
            variant={isOn(weekday) ? "primary" : "secondary"}
            aria-label={WEEKDAYS[weekday]}
            aria-pressed={isOn(weekday)}
            onClick={() => field.onChange(WEEK.filter((day) => isOn(day) !== (day === weekday)))}
          >
            {WEEKDAYS[weekday]?.slice(0, 3)}
          </Button>
        ))}
      </div>
      {fieldState.error && (
        <Hint variant="error" role="alert" className="mt-2">
          {fieldState.error.message}
        </Hint>
      )}
    </fieldset>
  )
}
