import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

export interface PromotedCustomer {
  id: string
  company?: string | null
  groups: { id: string }[]
}

/** Typing an address puts nobody in a group. */
export async function readCustomer(
  container: MedusaContainer,
  accountId: string | null,
  email: string,
): Promise<PromotedCustomer | null> {
  if (!accountId && !email) return null
  const [customer] = await sql<PromotedCustomer>(
    container,
    `select id, company_name as company, coalesce((
       select json_agg(json_build_object('id', customer_group_id)) from customer_group_customer
       where customer_id = customer.id and ${accountId ? "true" : "false"} and deleted_at is null
     ), '[]') as groups
     from customer where deleted_at is null and ${accountId ? "id = :accountId" : "email = :email and not has_account"}`,
    { accountId, email: email.toLowerCase() },
  )
  return customer ?? null
}
