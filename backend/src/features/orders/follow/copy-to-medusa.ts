import { Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import { toMedusaAddress } from "#medusa/rules/address"
import { withDraftsSetAside } from "#medusa/tables/order-changes"
import { countCodes } from "#medusa/tables/order-codes"
import { correctShippingAddress } from "#medusa/tables/order-parcels"
import { readStockParts } from "#medusa/tables/order-stock"
import { inTransaction, type Transaction } from "#medusa/transaction"
import { type Holding, withLock } from "#platform/locks"
import { sql } from "#platform/sql"
import type { Entry } from "../rules/events"
import type { Order } from "../rules/order"
import { copyMoney } from "./copy-money"
import { copyDelivered, copyPacked, copyShipped, copyTracking, copyUnpacked } from "./copy-parcels"
import { copyQuantities } from "./copy-quantities"
import { copyReturnAsked, copyReturnCancelled, copyReturnReceived } from "./copy-returns"
import { type Copying, copyReservations } from "./copy-stock"

async function copyCancelled({ tx, order }: Copying): Promise<void> {
  await tx.call(Modules.ORDER, (orders, context) => orders.cancel(order.id, context))
  await countCodes(tx, order.id, "revertUsage")
  tx.emit(OrderWorkflowEvents.CANCELED, { id: order.id })
}

async function copyContact(tx: Transaction, { id, head }: Order): Promise<void> {
  const update = {
    email: head.contact.email || undefined,
    customer_id: head.customerId ?? undefined,
  }
  await tx.call(Modules.ORDER, (orders, context) => orders.updateOrders(id, update, context))
  await correctShippingAddress(tx.container, id, toMedusaAddress(head.contact))
  tx.emit(OrderWorkflowEvents.UPDATED, { id })
}

/** Quantities, money and reservations have no case here: they are copied as they stand after the last entry. */
async function copyEntry(copying: Copying, { event, ...stamp }: Entry): Promise<void> {
  if (event.kind === "packed") await copyPacked(copying, event, stamp)
  if (event.kind === "unpacked") await copyUnpacked(copying, event)
  if (event.kind === "shipped") await copyShipped(copying, event, stamp)
  if (event.kind === "tracked") await copyTracking(copying, event)
  if (event.kind === "delivered") await copyDelivered(copying, event, stamp)
  if (event.kind === "returnAsked") await copyReturnAsked(copying, event, stamp)
  if (event.kind === "returnReceived") await copyReturnReceived(copying, event, stamp)
  if (event.kind === "returnCancelled") await copyReturnCancelled(copying, event, stamp)
  if (event.kind === "cancelled") await copyCancelled(copying)
  if (event.kind === "corrected" && event.part !== "billing")
    await copyContact(copying.tx, copying.order)
}

/** Makes Medusa's order and its stock show the entries that they lack, exactly once. */
export async function copyToMedusa(container: Holding<"order-books">, order: Order): Promise<void> {
  const { entries, progress, id } = order
  if (progress.copied === entries.length) return
  const parts = await readStockParts(container, order.sale.lines)
  const copy = (): Promise<void> =>
    inTransaction(container, async (tx) => {
      const copying = { tx, order, parts }
      await withDraftsSetAside(tx.container, id, async () => {
        for (const entry of entries.slice(progress.copied)) await copyEntry(copying, entry)
        await copyQuantities(tx, order)
        await copyMoney(tx, order)
      })
      await copyReservations(copying)
      await sql(
        tx.container,
        "update order_record set progress = progress || jsonb_build_object('copied', cast(:copied as int)) where order_id = :id",
        { id, copied: entries.length },
      )
    })
  // Medusa's own workflows hold these while they change a level.
  await withLock(container, [...new Set(parts.map(({ itemId }) => itemId))], copy)
  progress.copied = entries.length
}
