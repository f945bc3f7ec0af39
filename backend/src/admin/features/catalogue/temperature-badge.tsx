import { Badge } from "@medusajs/ui"
import type { ReactNode } from "react"
import { type JudgedTemperature, TEMPERATURE_NAMES } from "#contracts/catalogue/temperature"

/** Nothing for ambient goods. */
export function TemperatureBadge({ temperature, isTemperatureSet }: JudgedTemperature): ReactNode {
  if (temperature === "ambient") return null
  return (
    <Badge size="2xsmall" color={temperature === "frozen" ? "purple" : "blue"}>
      {`${TEMPERATURE_NAMES[temperature]}${isTemperatureSet ? "" : " (automatic)"}`}
    </Badge>
  )
}
