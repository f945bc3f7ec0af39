import { useSyncExternalStore } from "react"

const subscribe = () => (): void => undefined

/** False on the server and until scripts have taken over the page. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  )
}
