import type { UseMutationResult, UseQueryResult } from "@tanstack/react-query"
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query"
import type { ManagedOrder } from "#contracts/orders/managed-order"
import { request } from "../../lib/request"

export const ORDERS_ROUTE = "/admin/shop-orders"

export function useOrder(id: string): UseQueryResult<ManagedOrder> {
  return useQuery({
    // Under Medusa's own key for an order, so that whatever is done on its page refreshes this too.
    queryKey: ["orders", "detail", id, ORDERS_ROUTE],
    queryFn: ({ signal }) => request<ManagedOrder>(`${ORDERS_ROUTE}/${id}`, { signal }),
    staleTime: 0,
    retry: false,
  })
}

/** A change may reach stock, payments and the order, even when it fails, so everything shown is read again. */
export function useOrderChange<Body>(path: string): UseMutationResult<ManagedOrder, Error, Body> {
  const queryClient = useQueryClient()
  return useMutation({
    mutationFn: (body) =>
      request<ManagedOrder>(`${ORDERS_ROUTE}/${path}`, { method: "POST", body }),
    networkMode: "always",
    onSettled: () => queryClient.invalidateQueries(),
  })
}
