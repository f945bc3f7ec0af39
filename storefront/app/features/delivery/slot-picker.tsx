import clsx from "clsx"
import { type ReactNode, useEffect, useId, useRef } from "react"
import { formatDate } from "#contracts/common/dates"
import { formatTimes, type SlotChoice } from "#contracts/delivery/slot"

interface SlotPickerProps<Slot> {
  name: string
  title: string
  /** In order of time. */
  slots: Slot[]
  chosenId: string | undefined
  /** Goes under a time that can be chosen. */
  noteOf: (slot: Slot) => string
  error?: string | null
  onChosen: (slotId: string) => void
}

/** A column for each day. On a phone they scroll sideways, so two weeks are no taller than one day. */
export function SlotPicker<Slot extends SlotChoice>({
  name,
  title,
  slots,
  chosenId,
  noteOf,
  error,
  onChosen,
}: SlotPickerProps<Slot>): ReactNode {
  const id = useId()
  const strip = useRef<HTMLDivElement>(null)
  // Not `scrollIntoView`, which would move the page too.
  useEffect(() => {
    const day = strip.current?.querySelector(":checked")?.closest<HTMLElement>("[data-day]")
    if (day) strip.current?.scrollTo({ left: day.offsetLeft - 1.25 * day.offsetWidth })
  }, [])
  const days = [...new Set(slots.map(({ day }) => day))]
  return (
    <div
      role="radiogroup"
      aria-labelledby={id}
      aria-invalid={error ? true : undefined}
      aria-describedby={error ? `${id}-error` : undefined}
      tabIndex={-1}
      className="text-sm outline-none"
    >
      <p className="flex items-baseline justify-between gap-3">
        <b id={id} className="font-semibold">
          {title}
        </b>
        {days.length > 3 && (
          <span aria-hidden className="shrink-0 text-xs text-muted sm:hidden">
            Swipe for more days
          </span>
        )}
      </p>
      {error && (
        <p id={`${id}-error`} className="mt-1 font-medium text-red">
          {error}
        </p>
      )}
      <div
        ref={strip}
        className="relative -mx-1 grid gap-x-1.5 gap-y-3 px-1 py-2 max-sm:auto-cols-[minmax(5.75rem,max-content)] max-sm:grid-flow-col max-sm:overflow-x-auto sm:grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))]"
      >
        {days.map((day) => (
          <div key={day} data-day className="space-y-1.5 text-center text-xs">
            <p aria-hidden className="text-[0.8125rem] font-semibold">
              {formatDate(day, "weekday")}
            </p>
            {slots
              .filter((slot) => slot.day === day)
              .map((slot) => (
                <label key={slot.id} className="slot">
                  <input
                    type="radio"
                    name={name}
                    value={slot.id}
                    checked={slot.id === chosenId && !slot.unavailable}
                    disabled={slot.unavailable !== null}
                    onChange={() => onChosen(slot.id)}
                  />
                  <span className="sr-only">{formatDate(day, "weekday")}, </span>
                  <span className={clsx("font-semibold", slot.unavailable && "line-through")}>
                    {formatTimes(slot)}
                  </span>{" "}
                  {/* A long reason wraps, and does not widen its day. */}
                  <span className="w-0 min-w-full">{slot.unavailable ?? noteOf(slot)}</span>
                </label>
              ))}
          </div>
        ))}
      </div>
    </div>
  )
}
