import { onlineManager, useQueryClient } from "@tanstack/react-query"
import { useEffect } from "react"

/** Keeps the walk on the screen, where a scanner can reach it. */
export function useSteadyScreen(): void {
  const queryClient = useQueryClient()
  // Medusa reads its frame again when the signal returns, and shows an error page if that fails.
  useEffect(() => {
    queryClient.unmount()
    return () => {
      queryClient.mount()
      onlineManager.setOnline(navigator.onLine)
    }
  }, [queryClient])

  useEffect(() => {
    let lock: Promise<WakeLockSentinel | void> | undefined
    // The browser lets it go whenever the page is hidden, and refuses it to save the battery.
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
