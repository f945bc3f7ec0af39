import { useEffect } from "react"
import { useRevalidator } from "react-router"

/** Loads the page's data again every so often while it is being looked at, and on coming back to it. */
export function useRefresh(everyMs: number | null): void {
  const { revalidate } = useRevalidator()
  useEffect(() => {
    if (!everyMs) return
    const refresh = (): void => {
      if (!document.hidden && navigator.onLine) void revalidate()
    }
    const timer = setInterval(refresh, everyMs)
    document.addEventListener("visibilitychange", refresh)
    return () => {
      clearInterval(timer)
      document.removeEventListener("visibilitychange", refresh)
    }
  }, [everyMs, revalidate])
}
