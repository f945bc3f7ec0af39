import {
  useMutation,
  type UseMutationResult,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query"
import type { ManagedOrder } from "#contracts/orders/managed-order"
import { useReply } from "../../lib/use-reply"

export function useOrder(id: string): UseQueryResult<ManagedOrder> {
  return useReply(
    "GET /admin/shop-orders/:id",
    { id },
    {
      // Under Medusa's own key for an order, so that whatever is done on its page refreshes this too.
      queryKey: ["orders", "detail", id, "shop"],
      retry: false,
    },
  )
}

/** A change may reach stock, payments and the order, even when it fails, so everything shown is read again. */
export function useOrderChange<Change>(
  send: (change: Change) => Promise<ManagedOrder>,
): UseMutationResult<ManagedOrder, Error, Change> {
  const queryClient = useQueryClient()
  return useMutation({
    mutationFn: send,
    networkMode: "always",
    onSettled: () => queryClient.invalidateQueries(),
  })
}
