import { ChangeActionType, Modules, OrderChangeType } from "@medusajs/framework/utils"
import type { Transaction } from "#medusa/transaction"
import type { Order } from "../rules/order"
import { byId } from "../rules/state"
import { makeChange } from "./order-change"

/** Takes off Medusa's order the units that will never be sent, or its page would go on asking for them. */
export async function copyQuantities(tx: Transaction, { id, state }: Order): Promise<void> {
  const isCutShort = state.stillSend === false
  if (state.cancelled || !(isCutShort || state.lines.some(({ dropped }) => dropped > 0))) return
  const { items } = await tx.call(Modules.ORDER, (orders, context) =>
    orders.retrieveOrder(id, { select: ["id", "total"] }, context),
  )
  const actions = (items ?? []).flatMap((item) => {
    const line = byId(state.lines, item.id)
    const quantity = isCutShort ? line.packed : line.quantity - line.dropped
    const share = quantity / Number(item.quantity)
    if (share >= 1) return []
    const adjustments = (item.adjustments ?? []).map(
      ({ code, description, promotion_id, amount }) => ({
        ...{ code, description, promotion_id, is_tax_inclusive: true },
        amount: Number(amount) * share,
      }),
    )
    const details = {
      reference_id: item.id,
      quantity,
      quantity_diff: quantity - Number(item.quantity),
      adjustments,
    }
    return { action: ChangeActionType.ITEM_UPDATE, details }
  })
  if (actions.length > 0)
    await makeChange(tx, { order_id: id, change_type: OrderChangeType.EDIT }, actions)
}
