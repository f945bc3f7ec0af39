import type { MedusaContainer } from "@medusajs/framework/types"
import type { ErasableCustomer } from "#medusa/tables/customer-erasure"
import { invalid } from "#platform/refusal"
import { sql } from "#platform/sql"
import { readOrder, readOrders, saveOrder } from "./ledger"
import { withOrderLock } from "./order-lock"
import { OWN_ORDERS } from "./own-orders"
import { MADE_AT_STRIPE } from "./rules/credits"
import { debtPence, owingPence } from "./rules/money"
import { forgetPerson } from "./search-index"

// The note on a refund made at Stripe is the shop's own, and marks it as one.
const ERASE_NOTES = `
  update order_entry set event = without_notes(event)
  where order_id = :orderId and event <> without_notes(event) and event ->> 'note' is distinct from :own`

/** A guest's orders are found by their record too, since staff can change the address on it. */
export function findOrdersOf(
  container: MedusaContainer,
  { accountId, provenEmail, customerIds }: ErasableCustomer,
): Promise<{ id: string; saleId: string }[]> {
  return sql(
    container,
    `select order_id as id, sale_id as "saleId" from order_record o where ${OWN_ORDERS} or customer_id = any(:customerIds)`,
    { ownerId: accountId, provenEmail, customerIds },
  )
}

/** The name and address stay, as on the invoice, but no search finds them. The order stays its owner's, so nobody else can claim it. */
export function eraseContact(
  container: MedusaContainer,
  orderId: string,
  ownerId: string,
): Promise<void> {
  return withOrderLock(container, orderId, async (container) => {
    await sql(container, ERASE_NOTES, { orderId, own: MADE_AT_STRIPE })
    const order = await readOrder(container, orderId)
    order.head.contact = { ...order.head.contact, email: "", phone: "", note: "" }
    order.remarks = {}
    order.head.accountId ??= ownerId
    await forgetPerson(container, orderId)
    await saveOrder(container, order)
  })
}

/** The shop must be able to reach whoever owes it money, or is owed it. */
export async function refuseIfUnsettled(
  container: MedusaContainer,
  customer: ErasableCustomer,
): Promise<void> {
  const ids = (await findOrdersOf(container, customer)).map(({ id }) => id)
  const open = (await readOrders(container, ids)).find(
    (order) => debtPence(order) > 0 || (order.sale.source === "staff" && owingPence(order) > 0),
  )
  if (open)
    throw invalid(
      `Money is still owed on order ${open.number}. The account can be deleted once that is settled.`,
    )
}
