import type { MedusaContainer } from "@medusajs/framework/types"
import type { PersonalDataPart } from "#features/accounts"
import { withCartLock } from "#features/cart"
import { closeCheckouts, UNFINISHED } from "#features/checkout"
import { OWN_ORDERS, ownOrderBindings, withOrderLock } from "#features/orders"
import type { ErasableCustomer } from "#medusa/tables/customer-erasure"
import {
  type ErasedOrders,
  eraseFromOrders,
  readCartsBeingPaid,
} from "#medusa/tables/order-erasure"
import { ORDERS } from "#medusa/tables/views"
import { sql } from "#platform/sql"

async function ordersOf(
  container: MedusaContainer,
  customer: ErasableCustomer,
): Promise<ErasedOrders> {
  const { accountId: ownerId, provenEmail } = customer
  const own = await sql<{ id: string }>(
    container,
    `select id from checkout c where ${OWN_ORDERS}`,
    { ownerId, provenEmail },
  )
  return { ...customer, checkoutIds: own.map(({ id }) => id), unfinished: UNFINISHED }
}

/** So that no page is paid, and no order made, from details that are being erased. */
export async function stopPayments(
  container: MedusaContainer,
  customer: ErasableCustomer,
): Promise<void> {
  for (const id of await readCartsBeingPaid(container, await ordersOf(container, customer)))
    await withCartLock(container, id, (container) => closeCheckouts(container, id))
}

export const orderData: PersonalDataPart = {
  name: "orders",
  read: (container, shopper) =>
    sql(
      container,
      `select lpad(o.display_id::text, 8, '0') as number, o.created_at as "placedAt", c.snapshot as details,
         array(select content from issued_document where order_id = o.id order by created_at) as documents
       from checkout c join ${ORDERS} o on o.id = c.order_id where ${OWN_ORDERS} order by o.display_id`,
      ownOrderBindings(shopper),
    ),
  async erase(container, customer) {
    const orderIds = await eraseFromOrders(container, await ordersOf(container, customer))
    // Waits for whoever has read the address already, and is about to queue an e-mail to it.
    for (const orderId of orderIds) await withOrderLock(container, orderId, () => Promise.resolve())
  },
}
