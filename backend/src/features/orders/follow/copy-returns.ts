import {
  ChangeActionType,
  Modules,
  OrderChangeType,
  OrderWorkflowEvents,
} from "@medusajs/framework/utils"
import { currentShop } from "#features/settings"
import { dropReturnDraft, noteReturnAsked, noteReturnEnded } from "#medusa/tables/order-returns"
import type { EventOf, LineUnits } from "../rules/events"
import type { Copying } from "./copying"
import { restoreReturned, type Stamp } from "./move-stock"
import { type ChangeAction, makeChange } from "./order-change"

function actionsFor(
  action: ChangeActionType,
  returnId: string,
  lines: LineUnits[],
): ChangeAction[] {
  return lines
    .filter(({ units }) => units > 0)
    .map(({ lineId, units }) => ({
      action,
      reference: "return",
      reference_id: returnId,
      details: { reference_id: lineId, quantity: units },
    }))
}

/** The entry says all that the draft on Medusa's page did, and takes its place. */
async function changeReturn(
  { tx, order }: Copying,
  returnId: string,
  type: OrderChangeType | undefined,
  { authorId }: Stamp,
  actions: ChangeAction[],
): Promise<void> {
  await dropReturnDraft(tx.container, order.id, returnId)
  const change = {
    order_id: order.id,
    return_id: returnId,
    change_type: type,
    created_by: authorId,
  }
  await makeChange(tx, change, actions)
}

export async function copyReturnAsked(
  copying: Copying,
  { returnId, lines }: EventOf<"returnAsked">,
  stamp: Stamp,
): Promise<void> {
  const { tx, order } = copying
  const locationId = currentShop().ids.stockLocationId
  await noteReturnAsked(tx.container, { returnId, orderId: order.id, locationId, ...stamp })
  const items = lines.map(({ lineId, units, reasonId, note }) => ({
    ...{ return_id: returnId, item_id: lineId, quantity: units },
    ...{ reason_id: reasonId ?? undefined, note: note ?? undefined },
  }))
  await tx.call(Modules.ORDER, (orders, context) => orders.createReturnItems(items, context))
  const actions = actionsFor(ChangeActionType.RETURN_ITEM, returnId, lines)
  await changeReturn(copying, returnId, OrderChangeType.RETURN_REQUEST, stamp, actions)
  tx.emit(OrderWorkflowEvents.RETURN_REQUESTED, { order_id: order.id, return_id: returnId })
}

export async function copyReturnReceived(
  copying: Copying,
  { returnId, lines, locationId }: EventOf<"returnReceived">,
  stamp: Stamp,
): Promise<void> {
  const { tx, order } = copying
  const fit = lines.map(({ lineId, fit }) => ({ lineId, units: fit }))
  const spoilt = lines.map(({ lineId, units, fit }) => ({ lineId, units: units - fit }))
  await changeReturn(copying, returnId, OrderChangeType.RETURN_RECEIVE, stamp, [
    ...actionsFor(ChangeActionType.RECEIVE_RETURN_ITEM, returnId, fit),
    ...actionsFor(ChangeActionType.RECEIVE_DAMAGED_RETURN_ITEM, returnId, spoilt),
  ])
  await noteReturnEnded(tx.container, returnId, stamp.at, lines)
  await restoreReturned(copying, fit, locationId, stamp)
  tx.emit(OrderWorkflowEvents.RETURN_RECEIVED, { order_id: order.id, return_id: returnId })
}

export async function copyReturnCancelled(
  copying: Copying,
  { returnId, lines }: EventOf<"returnCancelled">,
  stamp: Stamp,
): Promise<void> {
  const actions = actionsFor(ChangeActionType.CANCEL_RETURN_ITEM, returnId, lines)
  await changeReturn(copying, returnId, undefined, stamp, actions)
  await noteReturnEnded(copying.tx.container, returnId, stamp.at, null)
}
