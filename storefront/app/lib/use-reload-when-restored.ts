import { useEffect } from "react"

/** Back from another site may bring the page back frozen, its buttons still busy. */
export function useReloadWhenRestored(): void {
  useEffect(() => {
    const reload = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) location.reload()
    }
    addEventListener("pageshow", reload)
    return () => removeEventListener("pageshow", reload)
  }, [])
}
