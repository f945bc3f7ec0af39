import { Badge, Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import type { Control } from "react-hook-form"
import { type BatchStanding, describeBatch } from "#contracts/stock/date-mark"
import { TextField } from "../../components/field"
import { MarkFields } from "../../components/mark-fields"
import { formatCount } from "../../lib/format"
import type { CountLine, CountValues } from "./count-values"

const WARNINGS: Partial<Record<BatchStanding, { color: "red" | "orange"; text: string }>> = {
  recalled: { color: "red", text: "Recalled: not for sale" },
  pastDate: { color: "red", text: "Out of date: not for sale" },
  shortDated: { color: "orange", text: "Too near its date to sell" },
}

export function BatchBox({
  control,
  line,
}: {
  control: Control<CountValues>
  line: CountLine
}): ReactElement {
  const warning = WARNINGS[line.standing]
  return (
    <TextField
      control={control}
      name={`counts.${line.box}`}
      label={describeBatch(line)}
      inputMode="numeric"
      className="[overflow-wrap:anywhere]"
      hint={
        <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
          {line.quantity < 0
            ? `Sales have outrun the recorded stock by ${formatCount(-line.quantity)}.`
            : `Should be ${formatCount(line.quantity)}.`}
          {warning && (
            <Badge size="xsmall" color={warning.color}>
              {warning.text}
            </Badge>
          )}
        </span>
      }
    />
  )
}

interface FoundBatchProps {
  control: Control<CountValues>
  index: number
  onRemove: () => void
}

export function FoundBatch({ control, index, onRemove }: FoundBatchProps): ReactElement {
  return (
    <div
      role="group"
      aria-label={`Found batch ${index + 1}`}
      className="flex flex-col gap-y-3 border-y pt-1 pb-4"
    >
      <div className="flex items-center justify-between">
        <p className="txt-medium-plus">A batch that you found</p>
        <Button type="button" variant="transparent" className="h-11" onClick={onRemove}>
          Remove
        </Button>
      </div>
      <MarkFields control={control} prefix={`found.${index}.`} />
      <TextField
        control={control}
        name={`found.${index}.quantity`}
        label="How many of this batch?"
        inputMode="numeric"
      />
    </div>
  )
}
