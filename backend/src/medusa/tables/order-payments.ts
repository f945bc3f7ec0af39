import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import { sum } from "#contracts/common/pence"
import { sql } from "#platform/sql"
import { withRaw } from "./raw-number"
import { STRIPE_PROVIDER_ID } from "../providers/stripe/payment-data"

// The payment module calls a provider for each capture and refund that it records. Here the money
// has moved already, so its rows are written as they stand.

export interface StoredMoney {
  payment: { pence: number; at: string; intentId: string | null } | null
  refunds: { id: string; pence: number; note: string }[]
  owingPence: number
  cancelled: boolean
}

type Ids = Record<"collectionId" | "sessionId" | "paymentId" | "captureId", string>

const FIND = `
  select link.payment_collection_id as "collectionId", p.payment_session_id as "sessionId", p.id as "paymentId",
    (select min(id) from capture where payment_id = p.id and deleted_at is null) as "captureId"
  from order_payment_collection link
  left join payment p on p.payment_collection_id = link.payment_collection_id and p.deleted_at is null
  where link.order_id = :orderId and link.deleted_at is null order by p.id nulls last limit 1`

const pounds = (name: string): string => withRaw(`cast(:${name} as numeric) / 100`)

const COLLECTION = `
  with collection as (
    insert into payment_collection (id, currency_code, status, completed_at, amount, raw_amount,
      captured_amount, raw_captured_amount, refunded_amount, raw_refunded_amount)
    values (:collectionId, 'gbp', :status, :paidAt, ${pounds("duePence")}, ${pounds("paidPence")}, ${pounds("refundedPence")})
    on conflict (id) do update set updated_at = now(), status = excluded.status, completed_at = excluded.completed_at,
      amount = case when excluded.amount > 0 then excluded.amount else payment_collection.amount end,
      raw_amount = case when excluded.amount > 0 then excluded.raw_amount else payment_collection.raw_amount end,
      captured_amount = excluded.captured_amount, raw_captured_amount = excluded.raw_captured_amount,
      refunded_amount = excluded.refunded_amount, raw_refunded_amount = excluded.raw_refunded_amount
  ), released as (
    update payment set canceled_at = now() where id = :paymentId and :status = 'canceled' and canceled_at is null
  )
  insert into order_payment_collection (id, order_id, payment_collection_id)
  values ('ordpay_' || :collectionId, :orderId, :collectionId) on conflict do nothing`

// Medusa's page shows a payment's `created_at` as "Awaiting payment", so that must come before its capture.
const PAYMENT = `
  with session as (
    insert into payment_session (id, payment_collection_id, currency_code, provider_id, status, authorized_at, data, amount, raw_amount)
    values (:sessionId, :collectionId, 'gbp', :providerId, 'authorized', :paidAt, '{}', ${pounds("paidPence")})
    on conflict do nothing
  ), paid as (
    insert into payment (id, payment_collection_id, payment_session_id, currency_code, provider_id, created_at, captured_at, data, amount, raw_amount)
    values (:paymentId, :collectionId, :sessionId, 'gbp', :providerId, (select created_at from "order" where id = :orderId), :paidAt,
      jsonb_build_object('intentId', cast(:intentId as text)), ${pounds("paidPence")})
    on conflict (id) do update set captured_at = coalesce(payment.captured_at, excluded.captured_at), canceled_at = null
  ), taken as (
    insert into capture (id, payment_id, amount, raw_amount) values (:captureId, :paymentId, ${pounds("paidPence")})
    on conflict do nothing
  ), listed as (
    select * from json_to_recordset(:refunds) as refund (id text, pence numeric, note text)
  ), failed as (
    delete from refund where payment_id = :paymentId and deleted_at is null and id not in (select id from listed)
  )
  insert into refund (id, payment_id, note, amount, raw_amount)
  select id, :paymentId, nullif(note, ''), ${withRaw("pence / 100")} from listed on conflict do nothing`

/** Makes an order's payment collection, payment, capture and refunds say this. */
export async function storePayment(
  container: MedusaContainer,
  orderId: string,
  { payment, refunds, owingPence, cancelled }: StoredMoney,
): Promise<Ids> {
  const [found] = await sql<Partial<Record<keyof Ids, string | null>>>(container, FIND, { orderId })
  const ids = {
    collectionId: found?.collectionId ?? generateEntityId(undefined, "pay_col"),
    sessionId: found?.sessionId ?? generateEntityId(undefined, "payses"),
    paymentId: found?.paymentId ?? generateEntityId(undefined, "pay"),
    captureId: found?.captureId ?? generateEntityId(undefined, "capt"),
  }
  const unpaid = found?.paymentId ? "authorized" : "not_paid"
  const bindings = {
    ...ids,
    orderId,
    status: payment ? "completed" : cancelled ? "canceled" : owingPence > 0 ? unpaid : "completed",
    paidAt: payment?.at ?? null,
    duePence: payment?.pence ?? owingPence,
    paidPence: payment?.pence ?? 0,
    refundedPence: sum(refunds.map(({ pence }) => pence)),
    providerId: payment?.intentId ? STRIPE_PROVIDER_ID : "pp_system_default",
    intentId: payment?.intentId ?? null,
    refunds: JSON.stringify(refunds),
  }
  await sql(container, COLLECTION, bindings)
  if (payment) await sql(container, PAYMENT, bindings)
  return ids
}
