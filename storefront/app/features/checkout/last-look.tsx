import { type ReactNode, useEffect, useRef } from "react"
import { useLocation } from "react-router"

export const LAST_LOOK = "#last-look"

/** What to read before paying. Enter lands here when it may not pay at once. */
export function LastLook({ children }: { children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  const { hash, key } = useLocation()
  // The router scrolls to an anchor, but leaves the focus in a field that is now out of sight.
  useEffect(() => {
    if (hash === LAST_LOOK) box.current?.focus({ preventScroll: true })
  }, [hash, key])
  return (
    <div ref={box} id={LAST_LOOK.slice(1)} tabIndex={-1} className="space-y-4 outline-none">
      {children}
    </div>
  )
}
