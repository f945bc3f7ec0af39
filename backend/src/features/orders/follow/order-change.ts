import type { CreateOrderChangeActionDTO, CreateOrderChangeDTO } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { Transaction } from "#medusa/transaction"

export type ChangeAction = Omit<CreateOrderChangeActionDTO, "order_id">

/** Medusa changes an order's quantities and credit only by a new version of it. */
export async function makeChange(
  tx: Transaction,
  change: Omit<CreateOrderChangeDTO, "actions">,
  actions: ChangeAction[],
): Promise<void> {
  const { id, version } = await tx.call(Modules.ORDER, (orders, context) =>
    orders.createOrderChange(change, context),
  )
  const common = {
    order_id: change.order_id,
    return_id: change.return_id,
    order_change_id: id,
    version,
  }
  await tx.call(Modules.ORDER, (orders, context) =>
    orders.addOrderAction(
      actions.map((action) => ({ ...common, ...action })),
      context,
    ),
  )
  await tx.call(Modules.ORDER, (orders, context) =>
    orders.confirmOrderChange({ id, confirmed_by: change.created_by ?? undefined }, context),
  )
}
