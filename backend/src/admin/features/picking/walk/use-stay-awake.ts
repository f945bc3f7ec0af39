import { useEffect } from "react"

/** A scanner cannot type into a phone that has locked itself. */
export function useStayAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | void> | undefined
    // The browser lets it go whenever the page is hidden, and may refuse it to save the battery.
    const stayAwake = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => {})
    }
    stayAwake()
    document.addEventListener("visibilitychange", stayAwake)
    return () => {
      document.removeEventListener("visibilitychange", stayAwake)
      void lock?.then((held) => held?.release())
    }
  }, [])
}
