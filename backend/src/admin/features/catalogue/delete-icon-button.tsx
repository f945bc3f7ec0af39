import { useQueryClient } from "@tanstack/react-query"
import type { ReactElement } from "react"
import { DeleteButton, failedToDelete } from "../../components/delete-button"
import { request } from "../../lib/request"
import { refreshCatalogue } from "./queries"

const ROUTES = {
  Product: "DELETE /admin/products/:id",
  Category: "DELETE /admin/product-categories/:id",
} as const

interface DeleteIconButtonProps {
  kind: keyof typeof ROUTES
  id: string
  name: string
  question: string

  refusal?: string
}

/** Deletes a product or a category. */
export function DeleteIconButton({ kind, id, ...button }: DeleteIconButtonProps): ReactElement {
  const queryClient = useQueryClient()
  async function run(): Promise<void> {
    await request(ROUTES[kind], { id }).catch(failedToDelete(kind.toLowerCase()))
    await refreshCatalogue(queryClient)
  }
  return <DeleteButton {...button} run={run} successMessage={`${kind} deleted successfully`} />
}
