import { clx } from "@medusajs/ui"
import type { ReactElement } from "react"
import {
  type Control,
  type FieldPathByValue,
  type FieldValues,
  useController,
} from "react-hook-form"
import { DATE_KINDS, MAX_BATCH_CODE } from "#contracts/stock/date-mark"
import { TextField } from "./field"

interface MarkFieldsProps<Values extends FieldValues> {
  control: Control<Values>
  /** What comes before `kind`, `day` and `code` in their names. */
  prefix?: string
}

/** The date and the batch, as they are printed on a pack. */
export function MarkFields<Values extends FieldValues>({
  control,
  prefix = "",
}: MarkFieldsProps<Values>): ReactElement {
  const nameOf = (name: string): FieldPathByValue<Values, string> =>
    (prefix + name) as FieldPathByValue<Values, string>
  const { field: kind } = useController({ control, name: nameOf("kind") })
  return (
    <>
      <div
        role="group"
        aria-label="Kind of date"
        className="bg-ui-bg-component grid grid-cols-2 gap-1 rounded-lg border p-1"
      >
        {Object.entries(DATE_KINDS).map(([value, label]) => (
          <button
            key={value}
            type="button"
            aria-pressed={kind.value === value}
            onClick={() => kind.onChange(value)}
            className={clx(
              "txt-compact-medium-plus text-ui-fg-subtle focus-visible:shadow-borders-focus h-11 rounded-md outline-none",
              kind.value === value && "bg-ui-bg-base text-ui-fg-base shadow-elevation-card-rest",
            )}
          >
            {label}
          </button>
        ))}
      </div>
      <div className="grid grid-cols-[minmax(9.5rem,1fr)_1fr] gap-3">
        <TextField control={control} name={nameOf("day")} label="Date" type="date" optional />
        <TextField
          control={control}
          name={nameOf("code")}
          label="Batch"
          maxLength={MAX_BATCH_CODE}
          spellCheck={false}
          optional
        />
      </div>
    </>
  )
}
