import { useEffect, useState } from "react"

/** Any tap that comes sooner was meant for whatever was there before. */
export const DOUBLE_TAP_MS = 350

/** Whether the component has been on the screen for this long. */
export function useHasLasted(milliseconds: number): boolean {
  const [hasLasted, setHasLasted] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setHasLasted(true), milliseconds)
    return () => clearTimeout(timer)
  }, [milliseconds])
  return hasLasted
}
