import { Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import { changeStock } from "#features/stock"
import { toMedusaAddress } from "#medusa/rules/address"
import { withDraftsSetAside } from "#medusa/tables/order-changes"
import { countCodes } from "#medusa/tables/order-codes"
import { correctShippingAddress } from "#medusa/tables/order-parcels"
import { readStockParts } from "#medusa/tables/order-stock"
import { inTransaction, type Transaction } from "#medusa/transaction"
import type { Holding } from "#platform/locks"
import { sql } from "#platform/sql"
import type { Entry } from "../rules/events"
import type { Order } from "../rules/order"
import { copyMoney } from "./copy-money"
import { copyDelivered, copyPacked, copyShipped, copyTracking, copyUnpacked } from "./copy-parcels"
import { copyQuantities } from "./copy-quantities"
import { copyReservations } from "./copy-reservations"
import { copyReturnAsked, copyReturnCancelled, copyReturnReceived } from "./copy-returns"
import { copySubstitutes } from "./copy-substitutes"
import type { Copying } from "./copying"
import { copyClaims, loseMissing } from "./move-stock"

/** Medusa shows nothing of these. */
const UNSEEN: Entry["event"]["kind"][] = [
  "pickingBegun",
  "pickingPutBack",
  "problemReported",
  "problemSettled",
]

/** A checkout's order is stored with its stock, so taking its payment need not queue for that again. */
function lacksOnlyPayment({ sale, stock, entries, progress }: Order): boolean {
  const isPaying = ({ event }: Entry): boolean => ["pageOpened", "paid"].includes(event.kind)
  return (
    sale.source === "checkout" &&
    // An addition's claims have yet to follow its first order's date.
    !sale.addsTo &&
    stock.claims.length > 0 &&
    entries.slice(progress.copied).every(isPaying)
  )
}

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
async function copyEntry(copying: Copying, entry: Entry): Promise<void> {
  const { event, ...stamp } = entry
  if (event.kind === "picked") await copySubstitutes(copying, event)
  if (event.kind === "missing") loseMissing(copying, event, entry)
  if (event.kind === "packed") await copyPacked(copying, event, stamp)
  if (event.kind === "unpacked") await copyUnpacked(copying, event, stamp)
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

async function markCopied(tx: Transaction, { id, entries }: Order): Promise<void> {
  await sql(
    tx.container,
    "update order_record set progress = progress || jsonb_build_object('copied', cast(:copied as int)) where order_id = :id",
    { id, copied: entries.length },
  )
}

async function copyEntries(copying: Copying): Promise<void> {
  const { tx, order } = copying
  const { entries, progress, id } = order
  await withDraftsSetAside(tx.container, id, async () => {
    for (const entry of entries.slice(progress.copied)) await copyEntry(copying, entry)
    await copyQuantities(tx, order)
    await copyMoney(tx, order)
  })
  await copyReservations(copying)
  copyClaims(copying)
  await markCopied(tx, order)
}

async function copyWithStock(container: Holding<"order-books">, order: Order): Promise<void> {
  const { stock, head } = order
  const parts = await readStockParts(container, order.state.lines)
  const itemIds = [...parts, ...stock.claims].map(({ itemId }) => itemId)
  const { all } = await changeStock(container, itemIds, async (books, tx) => {
    await copyEntries({ tx, order, parts, books })
    return books
  })
  stock.claims = all.flatMap(({ claims }) => claims.filter(({ saleId }) => saleId === head.saleId))
}

function copyPayment(container: Holding<"order-books">, order: Order): Promise<void> {
  return inTransaction(container, async (tx) => {
    await copyMoney(tx, order)
    await markCopied(tx, order)
  })
}

/** Makes Medusa's order and the stock ledger show the entries that they lack, exactly once. */
export async function copyToMedusa(container: Holding<"order-books">, order: Order): Promise<void> {
  const { entries, progress } = order
  // The first copy also makes the order's payment and claims.
  const isNews = ({ event }: Entry): boolean => !progress.copied || !UNSEEN.includes(event.kind)
  if (entries.slice(progress.copied).some(isNews))
    await (lacksOnlyPayment(order) ? copyPayment : copyWithStock)(container, order)
  progress.copied = entries.length
}
