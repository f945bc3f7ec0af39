import type { MedusaContainer } from "@medusajs/framework/types"
import type { ManagedOrder } from "#contracts/orders/managed-order"
import type { Holding } from "#platform/locks"
import { toManagedOrder } from "./managed-orders"
import type { Order } from "./rules/order"
import { changeRealOrder } from "./staff-actions"

interface StaffRequest<Input> {
  scope: MedusaContainer
  params: { id: string }
  auth_context: { actor_id: string }
  input: () => Input
}

/** Does what a form in Order Details asks, and gives the order as it then stands. */
export async function answerStaff<Input extends { key?: string }>(
  req: StaffRequest<Input>,
  action: (order: Order, input: Input, container: Holding<"order-books">) => void | Promise<void>,
  change = changeRealOrder,
): Promise<ManagedOrder> {
  const input = req.input()
  const asker = { authorId: req.auth_context.actor_id, key: input.key }
  const order = await change(req.scope, req.params.id, asker, (order, container) =>
    action(order, input, container),
  )
  return toManagedOrder(req.scope, order)
}
