import type { MedusaContainer } from "@medusajs/framework/types"
import type { PersonalDataPart } from "#features/accounts"
import { withCartLock } from "#features/cart"
import { closeCheckouts, UNFINISHED } from "#features/checkout"
import { eraseContact, findOrdersOf, OWN_ORDERS, ownOrderBindings } from "#features/orders"
import type { ErasableCustomer } from "#medusa/tables/customer-erasure"
import {
  type ErasedOrders,
  eraseFromOrders,
  readCartsBeingPaid,
} from "#medusa/tables/order-erasure"
import { sql } from "#platform/sql"

async function ordersOf(
  container: MedusaContainer,
  customer: ErasableCustomer,
): Promise<ErasedOrders> {
  const { accountId: ownerId, provenEmail } = customer
  const own = await sql<{ id: string }>(
    container,
    `select id from checkout o where ${OWN_ORDERS}`,
    { ownerId, provenEmail },
  )
  const orders = await findOrdersOf(container, customer)
  return {
    ...customer,
    orderIds: orders.map(({ id }) => id),
    checkoutIds: [...own.map(({ id }) => id), ...orders.map(({ saleId }) => saleId)],
    unfinished: UNFINISHED,
  }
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
      `select lpad(display_id::text, 8, '0') as number, placed_at as "placedAt", sale, contact, remarks,
         array(select event from order_entry where order_id = o.order_id order by position) as history,
         array(select content from issued_document where order_id = o.order_id order by created_at) as documents
       from order_record o where ${OWN_ORDERS} order by display_id`,
      ownOrderBindings(shopper),
    ),
  async erase(container, customer) {
    const whose = await ordersOf(container, customer)
    // First, so that no e-mail is written and no address copied to Medusa after the rest has gone.
    for (const id of whose.orderIds) await eraseContact(container, id, customer.accountId)
    await eraseFromOrders(container, whose)
  },
}
