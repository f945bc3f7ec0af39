import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"
import type { RecordedRefund } from "../providers/stripe/payment-data"

export interface HeldPayment {
  id: string
  intentId: string
  displayId: number
  unconfirmedCaptures: string[]
}

export async function readHeldPayment(
  container: MedusaContainer,
  orderId: string | null,
): Promise<HeldPayment | undefined> {
  const [payment] = await sql<HeldPayment>(
    container,
    `select payment.id, payment.data ->> 'intentId' as "intentId", o.display_id as "displayId", array(
       select id from capture where payment_id = payment.id and deleted_at is null and payment.captured_at is null
     ) as "unconfirmedCaptures"
     from order_payment_collection link join "order" o on o.id = link.order_id
     join payment on payment.payment_collection_id = link.payment_collection_id and payment.deleted_at is null
     where link.order_id = :orderId and payment.canceled_at is null`,
    { orderId },
  )
  return payment
}

export async function findOrderOfIntent(
  container: MedusaContainer,
  intentId: string,
): Promise<string | undefined> {
  const [found] = await sql<{ orderId: string }>(
    container,
    `select link.order_id as "orderId" from payment
     join order_payment_collection link on link.payment_collection_id = payment.payment_collection_id
     where payment.data ->> 'intentId' = :intentId and link.deleted_at is null`,
    { intentId },
  )
  return found?.orderId
}

/** The payment module lets only the provider change a payment's data. */
export async function setRecordedRefunds(
  container: MedusaContainer,
  id: string,
  refunds: RecordedRefund[],
): Promise<void> {
  await sql(
    container,
    "update payment set data = jsonb_set(data, '{refunds}', cast(:refunds as jsonb)) where id = :id",
    { id, refunds: JSON.stringify(refunds) },
  )
}
