import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { DEMO_MAIL_DOMAIN } from "#contracts/mail/message"
import { withOrderLock } from "#features/orders"
import { deleteParcelsAndPayments, markedIds, reservationsFor } from "#medusa/tables/demo-records"
import { inTransaction } from "#medusa/transaction"
import { sql } from "#platform/sql"
import { PRACTICE_BASKETS, saleIdOf } from "./rules/practice-baskets"

/** Whatever is kept about an order. Its stock movements stay, as they explain what is on the shelf. */
const BY_ORDER = [
  "order_entry",
  "issued_document",
  "pick_tick",
  "van_stop",
  "consignment",
  "order_record",
]
const BY_SALE = ["stock_claim", "recall_line", "slot_hold"]

/** Only for the demo's orders. A real one is kept for good. */
async function deleteOrders(container: MedusaContainer, ids: string[]): Promise<void> {
  if (ids.length === 0) return
  const deletions = [
    ...BY_ORDER.map((table) => `${table} where order_id = any(:ids)`),
    ...BY_SALE.map(
      (table) =>
        `${table} where sale_id in (select sale_id from order_record where order_id = any(:ids))`,
    ),
  ]
  await inTransaction(container, async (tx) => {
    const reservationIds = await reservationsFor(tx.container, ids)
    await tx.call(Modules.INVENTORY, (inventory, context) =>
      inventory.deleteReservationItems(reservationIds, context),
    )
    await sql(
      tx.container,
      `with ${deletions.map((rows, index) => `gone_${index} as (delete from ${rows})`).join(", ")}
       delete from outgoing_mail where key like any (:keys)`,
      { ids, keys: ids.map((id) => `%${id}%`) },
    )
    await deleteParcelsAndPayments(tx.container, ids)
    await tx.call(Modules.ORDER, (orders, context) => orders.deleteOrders(ids, context))
  })
}

async function removeUnusedCustomers(container: MedusaContainer): Promise<void> {
  await container.resolve(Modules.CUSTOMER).deleteCustomers(await markedIds(container, "customer"))
}

/** With whatever staff have added to them, picked or not. */
export async function removePracticeOrders(container: MedusaContainer): Promise<void> {
  const orders = await sql<{ id: string }>(
    container,
    `with practice as (select order_id from order_record where sale_id = any(:saleIds))
     select order_id as id from order_record where adds_to in (table practice) union all table practice`,
    { saleIds: PRACTICE_BASKETS.map(saleIdOf) },
  )
  for (const { id } of orders)
    await withOrderLock(container, id, () => deleteOrders(container, [id]))
  await sql(container, "delete from outgoing_mail where recipient like :address", {
    address: `%@${DEMO_MAIL_DOMAIN}`,
  })
  await removeUnusedCustomers(container)
}

/** Only the seeded ones. An order that somebody placed stays, even if no real money paid for it. */
export async function removeDemoOrders(container: MedusaContainer): Promise<void> {
  await removePracticeOrders(container)
  await deleteOrders(container, await markedIds(container, "order"))
  await removeUnusedCustomers(container)
}
