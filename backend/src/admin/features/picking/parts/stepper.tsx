import { Minus, Plus } from "@medusajs/icons"
import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"

interface StepperProps {
  label: string
  value: number
  least?: number
  most: number
  onChange: (value: number) => void
}

/** A number that is set without the keyboard. */
export function Stepper({ label, value, least = 1, most, onChange }: StepperProps): ReactElement {
  return (
    <div role="group" aria-label={label} className="flex items-center gap-x-1">
      <span className="flex-1 text-base">{label}</span>
      <Button
        type="button"
        variant="secondary"
        aria-label="Fewer"
        className="size-12 shrink-0"
        disabled={value <= least}
        onClick={() => onChange(value - 1)}
      >
        <Minus aria-hidden />
      </Button>
      <output className="min-w-10 text-center text-xl font-medium tabular-nums">{value}</output>
      <Button
        type="button"
        variant="secondary"
        aria-label="More"
        className="size-12 shrink-0"
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      >
        <Plus aria-hidden />
      </Button>
    </div>
  )
}
