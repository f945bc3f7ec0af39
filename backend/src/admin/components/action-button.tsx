import { Button } from "@medusajs/ui"
import { useQueryClient } from "@tanstack/react-query"
import type { ReactElement } from "react"
import { useAction } from "../lib/use-action"

interface ActionButtonProps {
  label: string
  send: () => Promise<unknown>
  successMessage: string
  /** Asked first, for what cannot be undone. */
  question?: { title: string; description: string }
}

/** Sends one request, after which whatever is on the page is read again. */
export function ActionButton({
  label,
  send,
  successMessage,
  question,
}: ActionButtonProps): ReactElement {
  const queryClient = useQueryClient()
  const { mutate, isPending } = useAction({
    run: async () => {
      await send()
      await queryClient.invalidateQueries()
    },
    successMessage,
    question: question && { ...question, confirmText: label },
  })

  return (
    <Button
      size="small"
      variant="secondary"
      className="whitespace-nowrap"
      isLoading={isPending}
      onClick={mutate}
    >
      {label}
    </Button>
  )
}
