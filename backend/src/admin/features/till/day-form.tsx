import { Button, Input } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { londonClock } from "#contracts/common/dates"
import { Field } from "../../components/field"

interface DayFormProps {
  isReading: boolean
  onDay: (day: string) => void
}

/** It starts empty: were it today, yesterday's file sent again would count twice. */
export function DayForm({ isReading, onDay }: DayFormProps): ReactElement {
  const [day, setDay] = useState("")
  return (
    <form
      className="px-6 py-4"
      onSubmit={(event) => {
        event.preventDefault()
        onDay(day)
      }}
    >
      <Field label="Day of these sales" hint="The shop knows a repeat by its day.">
        {(aria) => (
          <div className="flex items-center gap-x-3">
            <Input
              {...aria}
              type="date"
              min="2000-01-01"
              max={londonClock(new Date()).day}
              value={day}
              onChange={({ target }) => setDay(target.value)}
            />
            <Button size="small" type="submit" disabled={!day} isLoading={isReading}>
              Preview
            </Button>
          </div>
        )}
      </Field>
    </form>
  )
}
