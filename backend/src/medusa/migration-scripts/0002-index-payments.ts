import type { ExecArgs } from "@medusajs/framework/types"
import { sql } from "../lib/sql"

/** Stripe's refunds name only the payment intent, which Medusa keeps inside a JSON column. */
export default async function indexPayments({ container }: ExecArgs): Promise<void> {
  await sql(
    container,
    "create index if not exists payment_intent_id on payment ((data ->> 'intentId'))",
  )
}
