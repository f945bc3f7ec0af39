import { toast } from "@medusajs/ui"
import type { UseQueryResult } from "@tanstack/react-query"
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query"
import type { LinkChange, ProductLinks } from "#contracts/product-links/link"
import { request } from "../../lib/request"

interface EditedLinks {
  query: UseQueryResult<ProductLinks>
  send: (change: LinkChange) => void
}

export function useProductLinks(productId: string): EditedLinks {
  const route = `/admin/product-links/${productId}`
  const queryClient = useQueryClient()
  const query = useQuery({
    queryKey: [route],
    queryFn: ({ signal }) => request<ProductLinks>(route, { signal }),
    staleTime: 0,
  })
  const { mutate } = useMutation({
    mutationFn: (body: LinkChange) => request<ProductLinks>(route, { method: "POST", body }),
    networkMode: "always",
    // Quick presses are sent in the order they were made.
    scope: { id: route },
    onSuccess: (links) => queryClient.setQueryData([route], links),
    onError: (error) => toast.error(error.message),
  })
  return { query, send: mutate }
}
