import { useEffect } from "react"
import { useRevalidator } from "react-router"

// Asking again cancels the load that is under way, which on a slow line would then never end.
const PATIENCE_MS = 15_000

/** Loads the page's data again every so often while it is being looked at, and on coming back to it or online. */
export function useRefresh(everyMs: number | null): void {
  const { revalidate, state } = useRevalidator()
  useEffect(() => {
    if (!everyMs) return
    const refresh = (): void => {
      if (!document.hidden) void revalidate()
    }
    const timer = setInterval(refresh, state === "idle" ? everyMs : PATIENCE_MS)
    document.addEventListener("visibilitychange", refresh)
    addEventListener("online", refresh)
    return () => {
      clearInterval(timer)
      document.removeEventListener("visibilitychange", refresh)
      removeEventListener("online", refresh)
    }
  }, [everyMs, revalidate, state])
}
