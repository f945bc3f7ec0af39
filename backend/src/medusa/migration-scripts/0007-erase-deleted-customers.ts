import type { ExecArgs } from "@medusajs/framework/types"
import { eraseCustomer } from "#features/privacy"
import { sql } from "#platform/sql"

/** An upgraded shop holds customers whom Medusa's own delete route only hid. */
export default async function eraseDeletedCustomers({ container }: ExecArgs): Promise<void> {
  const deleted = await sql<{ id: string }>(
    container,
    "select id from customer where deleted_at is not null order by deleted_at",
  )
  for (const { id } of deleted) await eraseCustomer(container, id)
}
