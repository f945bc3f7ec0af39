import type { MouseEvent as ReactMouseEvent } from "react"

const DOUBLE_TAP_MS = 500
const SAME_SPOT_PX = 24

let last: { button: Element; x: number; y: number; at: number } | undefined

function dropIfStray(tap: MouseEvent): void {
  // A key's click has no detail.
  if (!last || tap.detail === 0 || last.button.contains(tap.target as Node)) return
  const distance = Math.hypot(tap.clientX - last.x, tap.clientY - last.y)
  if (tap.timeStamp - last.at > DOUBLE_TAP_MS || distance > SAME_SPOT_PX) return
  last.at = tap.timeStamp
  tap.preventDefault()
  tap.stopPropagation()
}

/**
 * A press can put something else under the finger: minus in place of Add, a dialog, or the next row.
 * The rest of a double tap must not press that. Further taps on the same button all count.
 */
export function guardSecondTap({ target, detail, nativeEvent: tap }: ReactMouseEvent): void {
  const button = (target as Element).closest("button")
  if (!button || detail === 0) return
  last = { button, x: tap.clientX, y: tap.clientY, at: tap.timeStamp }
  // The first of these would move the focus. Adding a listener again does nothing.
  for (const type of ["mousedown", "click"] as const) addEventListener(type, dropIfStray, true)
}
