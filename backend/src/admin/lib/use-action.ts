import { toast } from "@medusajs/ui"
import { useMutation, type UseMutationResult, useQueryClient } from "@tanstack/react-query"
import type { AdminRoute } from "./request"

interface Action {
  run: () => Promise<unknown>
  successMessage?: string
  /** The route whose reply the action changes. */
  refreshes?: AdminRoute
}

/** What a button does outside a form. Its outcome is told in a toast. */
export function useAction({
  run,
  successMessage,
  refreshes,
}: Action): UseMutationResult<unknown, Error, void> {
  const queryClient = useQueryClient()
  return useMutation({
    mutationFn: run,
    // By default a press made offline would wait in silence and take effect later.
    networkMode: "always",
    onError: (error) => toast.error(error.message),
    onSuccess: async () => {
      if (successMessage) toast.success(successMessage)
      if (refreshes) await queryClient.invalidateQueries({ queryKey: [refreshes] })
    },
  })
}
