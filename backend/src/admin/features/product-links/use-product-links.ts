import { toast } from "@medusajs/ui"
import { useMutation, useQueryClient, type UseQueryResult } from "@tanstack/react-query"
import type { LinkChange, ProductLinks } from "#contracts/product-links/link"
import { request } from "../../lib/request"
import { useReply } from "../../lib/use-reply"

interface EditedLinks {
  query: UseQueryResult<ProductLinks>
  send: (change: LinkChange) => void
}

export function useProductLinks(id: string): EditedLinks {
  const queryKey = ["product-links", id]
  const queryClient = useQueryClient()
  const query = useReply("GET /admin/product-links/:id", { id }, { queryKey })
  const { mutate } = useMutation({
    mutationFn: (input: LinkChange) => request("POST /admin/product-links/:id", { id, input }),
    networkMode: "always",
    // Quick presses are sent in the order they were made.
    scope: { id },
    onSuccess: (links) => queryClient.setQueryData(queryKey, links),
    onError: (error) => toast.error(error.message),
  })
  return { query, send: mutate }
}
