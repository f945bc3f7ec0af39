import type { ExecArgs } from "@medusajs/framework/types"
import { eraseCustomer } from "#features/privacy"
import { sql } from "#platform/sql"
import { nameCheckoutsCustomers } from "../tables/frozen-carts"

/** An upgraded shop holds customers whom Medusa's own delete route only hid. */
export default async function eraseDeletedCustomers({ container }: ExecArgs): Promise<void> {
  // An erasure finds a guest's checkouts by their customer, whom only the frozen cart named.
  await nameCheckoutsCustomers(container)
  const deleted = await sql<{ id: string }>(
    container,
    "select id from customer where deleted_at is not null order by deleted_at",
  )
  for (const { id } of deleted) await eraseCustomer(container, id)
}
