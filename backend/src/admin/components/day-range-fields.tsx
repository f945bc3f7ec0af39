import { Input } from "@medusajs/ui"
import type { ReactElement } from "react"
import { vatRangeSchema } from "#contracts/books/vat-report"
import type { DayRange } from "#contracts/common/dates"
import { Field } from "./field"

const ENDS = [
  ["from", "First day"],
  ["to", "Last day"],
] as const

interface DayRangeFieldsProps {
  /** As typed, so it may be no range at all. */
  range: DayRange
  onChange: (range: DayRange) => void
}

export function DayRangeFields({ range, onChange }: DayRangeFieldsProps): ReactElement {
  const { error } = vatRangeSchema.safeParse(range)
  return (
    <div className="flex flex-wrap gap-4 px-6 py-4">
      {ENDS.map(([end, label]) => (
        <Field
          key={end}
          label={label}
          className="flex-1 basis-32 sm:max-w-48"
          error={error?.issues.find(({ path }) => path[0] === end)?.message}
        >
          {(control) => (
            <Input
              {...control}
              type="date"
              value={range[end]}
              onChange={({ target }) => onChange({ ...range, [end]: target.value })}
            />
          )}
        </Field>
      ))}
    </div>
  )
}
