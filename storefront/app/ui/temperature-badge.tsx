import clsx from "clsx"
import type { ReactNode } from "react"
import { type Temperature, TEMPERATURE_NAMES } from "#contracts/catalogue/temperature"

const COLOURS = { chilled: "bg-sky text-blue", frozen: "bg-blue text-white" }

export function TemperatureBadge({
  of: { temperature },
  className = "badge",
}: {
  of: { temperature: Temperature }
  className?: string
}): ReactNode {
  if (temperature === "ambient") return null
  return (
    <span className={clsx(className, COLOURS[temperature])}>{TEMPERATURE_NAMES[temperature]}</span>
  )
}
