import { Button, usePrompt } from "@medusajs/ui"
import { useQueryClient } from "@tanstack/react-query"
import type { ReactElement } from "react"
import { request } from "../lib/request"
import { useAction } from "../lib/use-action"

interface ActionButtonProps {
  label: string
  route: string
  method?: "POST" | "DELETE"
  body?: object
  successMessage: string
  /** Asked first, for what cannot be undone. */
  question?: { title: string; description: string }
}

/** Sends one request, after which whatever is on the page is read again. */
export function ActionButton({
  label,
  route,
  method = "POST",
  body = {},
  successMessage,
  question,
}: ActionButtonProps): ReactElement {
  const prompt = usePrompt()
  const queryClient = useQueryClient()
  const { mutate, isPending } = useAction({
    run: async () => {
      await request(route, { method, body })
      await queryClient.invalidateQueries()
    },
    successMessage,
  })

  async function press(): Promise<void> {
    if (!question || (await prompt({ ...question, confirmText: label }))) mutate()
  }

  return (
    <Button
      size="small"
      variant="secondary"
      className="whitespace-nowrap"
      isLoading={isPending}
      onClick={() => void press()}
    >
      {label}
    </Button>
  )
}
