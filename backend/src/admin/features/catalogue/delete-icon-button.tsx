import { Trash } from "@medusajs/icons"
import { IconButton, toast, usePrompt } from "@medusajs/ui"
import { useQueryClient } from "@tanstack/react-query"
import type { ReactElement } from "react"
import { refreshCatalogue } from "./queries"
import { request } from "../../lib/request"
import { useAction } from "../../lib/use-action"

const ROUTES = {
  Product: "DELETE /admin/products/:id",
  Category: "DELETE /admin/product-categories/:id",
} as const

interface DeleteIconButtonProps {
  kind: keyof typeof ROUTES
  id: string
  name: string
  question: string
  /** Why it cannot be deleted, told in place of the question. */
  refusal?: string
}

/** Deletes a product or a category. */
export function DeleteIconButton({
  kind,
  id,
  name,
  question,
  refusal,
}: DeleteIconButtonProps): ReactElement {
  const prompt = usePrompt()
  const queryClient = useQueryClient()
  const { mutate, isPending } = useAction({
    run: async () => {
      await request(ROUTES[kind], { id }).catch((error: Error) => {
        throw new Error(`Failed to delete ${kind.toLowerCase()}: ${error.message}`)
      })
      await refreshCatalogue(queryClient)
    },
    successMessage: `${kind} deleted successfully`,
  })

  async function confirm(): Promise<void> {
    if (await prompt({ title: `Delete ${name}?`, description: question, confirmText: "Delete" }))
      mutate()
  }

  return (
    <IconButton
      size="small"
      variant="transparent"
      aria-label={`Delete ${name}`}
      isLoading={isPending}
      onClick={() => (refusal ? toast.error("Error", { description: refusal }) : void confirm())}
    >
      <Trash />
    </IconButton>
  )
}
