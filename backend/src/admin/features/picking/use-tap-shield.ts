import { useLayoutEffect } from "react"
import { DOUBLE_TAP_MS } from "./use-has-lasted"

/** For what covers the screen. As it closes, the second half of a double tap must not press what lay under it. */
export function useTapShield(): void {
  useLayoutEffect(
    () => () => {
      const shield = document.body.appendChild(document.createElement("div"))
      shield.style.cssText = "position: fixed; inset: 0; z-index: 100; pointer-events: auto"
      setTimeout(() => shield.remove(), DOUBLE_TAP_MS)
    },
    [],
  )
}
