import { toast, usePrompt } from "@medusajs/ui"
import { useMutation, useQueryClient } from "@tanstack/react-query"
import type { AdminRoute } from "./request"

export interface Action {
  run: () => Promise<unknown>
  successMessage?: string
  /** The route whose reply the action changes. */
  refreshes?: AdminRoute
  /** Runs once that route has been read again. */
  onDone?: () => void
  /** Asked first, for what cannot be undone. */
  question?: { title: string; description: string; confirmText: string }
}

/** What a button does outside a form. Its outcome is told in a toast. */
export function useAction({ run, successMessage, refreshes, onDone, question }: Action): {
  mutate: () => void
  isPending: boolean
  error: Error | null
} {
  const prompt = usePrompt()
  const queryClient = useQueryClient()
  const action = useMutation({
    mutationFn: run,
    // By default a press made offline would wait in silence and take effect later.
    networkMode: "always",
    onError: (error) => toast.error(error.message),
    onSuccess: async () => {
      if (successMessage) toast.success(successMessage)
      if (refreshes) await queryClient.invalidateQueries({ queryKey: [refreshes] })
      onDone?.()
    },
  })
  async function press(): Promise<void> {
    if (!question || (await prompt(question))) action.mutate()
  }
  return { ...action, mutate: () => void press() }
}
