import { ChevronLeft, ChevronRight } from "@medusajs/icons"
import { IconButton, Input } from "@medusajs/ui"
import { type ReactElement, useState } from "react"

const DAY_MS = 24 * 60 * 60 * 1000

export function DayPicker({
  day,
  earliest = "",
  onChange,
}: {
  day: string
  earliest?: string
  onChange: (day: string) => void
}): ReactElement {
  // A date that is half typed is no day to read the run of.
  const [typed, setTyped] = useState<string | null>(null)

  function step(label: string, by: number, icon: ReactElement): ReactElement {
    const next = new Date(Date.parse(day) + by * DAY_MS).toJSON() as string | null
    return (
      <IconButton
        aria-label={label}
        className="h-11 w-11"
        disabled={!next || next < earliest}
        onClick={() => next && onChange(next.slice(0, 10))}
      >
        {icon}
      </IconButton>
    )
  }

  return (
    <>
      {step("Day before", -1, <ChevronLeft />)}
      <Input
        type="date"
        aria-label="Day"
        className="h-11 text-base"
        min={earliest}
        value={typed ?? day}
        onBlur={() => setTyped(null)}
        onChange={({ target: { value } }) => {
          setTyped(value)
          if (/^2\d{3}-/.test(value) && value >= earliest) onChange(value)
        }}
      />
      {step("Day after", 1, <ChevronRight />)}
    </>
  )
}
