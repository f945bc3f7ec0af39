import { onlineManager, useQueryClient } from "@tanstack/react-query"
import { useEffect } from "react"

/** Medusa reads its frame again when the signal returns or the menu opens, and swaps the page for an error if that fails. */
export function useSteadyFrame(): void {
  const queryClient = useQueryClient()
  useEffect(() => {
    const usual = queryClient.getDefaultOptions()
    queryClient.setDefaultOptions({
      ...usual,
      queries: { ...usual.queries, refetchOnMount: false },
    })
    queryClient.unmount()
    return () => {
      queryClient.setDefaultOptions(usual)
      queryClient.mount()
      onlineManager.setOnline(navigator.onLine)
    }
  }, [queryClient])
}
