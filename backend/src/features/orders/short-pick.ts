import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import { deleteReservationsWorkflow, updateReservationsWorkflow } from "@medusajs/medusa/core-flows"
import { paidForUnits } from "#contracts/common/money"
import type { ShortPick } from "#contracts/orders/managed-order"
import { announce } from "#medusa/events"
import { readNeededReservations, readOrderItems, unitsToPack } from "#medusa/tables/order-items"
import { readPlacedOrder } from "#medusa/tables/placed-order"
import { invalid, notFound, Refusal, wrongField } from "#platform/refusal"
import { readManagedLines } from "./managed-orders"
import { unpack } from "./parcels"
import { changeOrderMoney, refundablePence, refundOrder, refuseSeeded } from "./refund-order"

/** Cuts reservations down to what is still to be packed. It works from what is stored, so it can be repeated. */
export async function releaseMissingUnits(
  container: MedusaContainer,
  orderId: string,
): Promise<void> {
  const order = await readPlacedOrder(container, orderId)
  const items = order ? await readOrderItems(container, order) : []
  for (const item of items.filter(({ missing }) => missing > 0)) {
    const updates = await readNeededReservations(container, item)
    if (updates.length === 0) continue
    if (unitsToPack(item) > 0)
      await updateReservationsWorkflow(container).run({ input: { updates } })
    else
      await deleteReservationsWorkflow(container).run({
        input: { ids: updates.map(({ id }) => id) },
      })
  }
}

/** Gives back what was paid for units that could not be supplied, and leaves the rest of the order to be sent. */
export function refundShortPick(
  container: MedusaContainer,
  orderId: string,
  { packId, quantity, missingBefore }: ShortPick,
  by: string,
): Promise<void> {
  return changeOrderMoney(container, orderId, by, async (container, order) => {
    if (!order) throw notFound("Order not found")
    refuseSeeded(order)
    if (order.status === "Cancelled")
      throw invalid("This order has been cancelled, and refunded in full")
    const line = (await readManagedLines(container, order)).find((found) => found.packId === packId)
    const item = (await readOrderItems(container, order)).find((found) => found.packId === packId)
    if (!line || !item) throw wrongField("packId", "That item is not on this order")
    const { name, size, pricePence, vatRate, missing } = line
    if (missingBefore !== undefined && missingBefore !== missing)
      throw new Refusal({
        code: "changed",
        message: `${name} has just been refunded. Check the order before refunding more.`,
      })
    const left = line.quantity - missing
    if (quantity > left)
      throw wrongField(
        "quantity",
        left
          ? `Only ${left} of ${name} can still be refunded`
          : `Every ${name} has been refunded already`,
      )

    // A parcel packed with these units has taken them from stock.
    if (quantity > unitsToPack(item)) await unpack(container, order, by)
    const pence = Math.min(paidForUnits(line, quantity), refundablePence(order))
    if (pence > 0) {
      await refundOrder(container, order, {
        pence,
        by,
        note: `Missing: ${quantity} × ${name}`,
        line: {
          packId,
          name,
          size,
          quantity,
          pricePence,
          totalPence: pricePence * quantity,
          vatRate,
        },
      })
    } else {
      const metadata = { missing_unpaid: item.missingUnpaid + quantity }
      await container.resolve(Modules.ORDER).updateOrderLineItems(item.id, { metadata })
      await announce(container, OrderWorkflowEvents.UPDATED, [orderId])
    }
    await releaseMissingUnits(container, orderId)
  })
}
