import { clx } from "@medusajs/ui"
import type { ReactElement } from "react"

// Dark enough for white figures in either theme. Neighbours differ most, and none is the alarm's red.
const COLOURS = ["#1d4ed8", "#b45309", "#047857", "#7e22ce", "#be185d", "#0e7490"]

export function toteColour(tote: number): string | undefined {
  return COLOURS[(tote - 1) % COLOURS.length]
}

export function ToteNumber({
  tote,
  isBig = false,
}: {
  tote: number
  isBig?: boolean
}): ReactElement {
  return (
    <span
      style={{ backgroundColor: toteColour(tote) }}
      className={clx(
        "flex shrink-0 flex-col items-center justify-center rounded-lg leading-none font-medium text-white",
        isBig ? "size-14" : "size-10",
      )}
    >
      <span className="text-[10px] tracking-wide uppercase">Tote </span>
      <span className={isBig ? "text-4xl leading-none" : "text-xl leading-none"}>{tote}</span>
    </span>
  )
}
