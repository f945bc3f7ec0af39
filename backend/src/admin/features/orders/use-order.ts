import { toast } from "@medusajs/ui"
import {
  useMutation,
  type UseMutationResult,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query"
import { useRef } from "react"
import { formatPence } from "#contracts/common/money"
import type { ManagedOrder } from "#contracts/orders/managed-order"
import { newKey } from "../../lib/keys"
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

/**
 * A press whose reply was lost is sent again under the same key, and so happens once. A change may
 * reach stock, payments and the order, even when it fails, so everything shown is read again.
 */
export function useOrderChange<Change>(
  send: (change: Change, key: string) => Promise<ManagedOrder>,
  onDone?: (order: ManagedOrder) => void,
): UseMutationResult<ManagedOrder, Error, Change> {
  const queryClient = useQueryClient()
  const unanswered = useRef({ change: "", key: "" })
  return useMutation({
    mutationFn(change) {
      const sent = JSON.stringify(change)
      if (unanswered.current.change !== sent) unanswered.current = { change: sent, key: newKey() }
      return send(change, unanswered.current.key)
    },
    networkMode: "always",
    onSuccess(order) {
      unanswered.current.change = ""
      onDone?.(order)
    },
    onSettled: () => queryClient.invalidateQueries(),
  })
}

/** Says what has really become of money that was just credited. */
export function tellOfMoney(pence: number, after: ManagedOrder): void {
  const { refundingPence, debtPence, owingPence, paidBy } = after.money
  const credited = formatPence(pence)
  // A double click is answered twice, and must not read as two refunds.
  const once = { id: `${after.id}-${after.refundablePence}` }
  if (debtPence > 0)
    toast.warning(
      `${credited} credited. ${formatPence(debtPence)} is still owed to the customer.`,
      once,
    )
  else if (refundingPence > 0)
    toast.info(`${credited} credited. Stripe has yet to pay the refund.`, once)
  else if (!paidBy)
    toast.success(`${credited} credited. The customer now owes ${formatPence(owingPence)}.`, once)
  else toast.success(`${credited} refunded`, once)
}

export function tellOfCredit(before: ManagedOrder, after: ManagedOrder): void {
  tellOfMoney(before.refundablePence - after.refundablePence, after)
}
