import { useEffect } from "react"
import { useBlocker } from "react-router"
import { sayFailed } from "./failed-request"

/**
 * A link pressed with no connection leaves the page as it is. React Router would fail to fetch the
 * next page's code, and reload this one into the browser's own error page.
 */
export function useStayWhileOffline(): void {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      !navigator.onLine && nextLocation.pathname !== currentLocation.pathname,
  )
  useEffect(() => {
    if (blocker.state !== "blocked") return
    let isCurrent = true
    // A browser that calls itself offline may still reach the shop, as on the same computer.
    fetch("/healthz").then(
      () => isCurrent && blocker.proceed(),
      () => {
        if (!isCurrent) return
        sayFailed()
        blocker.reset()
      },
    )
    return () => void (isCurrent = false)
  }, [blocker])
}
