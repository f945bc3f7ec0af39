import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

/** Whoever is being erased: an account, a guest, or a customer whom staff typed in. */
export interface ErasableCustomer {
  /** The Medusa customer's id, with or without an account. */
  accountId: string
  cartId: string | null
  email: string | null
  /** Their address, if whatever else is held under it is theirs too. */
  provenEmail: string | null
  /** Their own record, and the guests' records under `provenEmail`. */
  customerIds: string[]
}

// An unverified account may be a stranger's. A verified one outranks a guest with its address. And
// an address that has been used since its customer was deleted belongs to whoever came back.
const CUSTOMER = `
  with person as (
    select c.id, a.cart_id, lower(coalesce(a.email, c.email)) as email, c.deleted_at,
      a.verified_at is not null or not c.has_account as proven
    from customer c left join shopper_account a on a.id = c.id where c.id = :id
  ), proven as (
    select email from person p where proven
      and not exists (select from shopper_account
        where email = p.email and id <> p.id and staff_id is null and verified_at is not null)
      and not exists (
        select from checkout where email = p.email and created_at > p.deleted_at
        union all select from customer where lower(email) = p.email and created_at > p.deleted_at
        union all select from newsletter_subscriber where email = p.email and created_at > p.deleted_at)
  )
  select id as "accountId", cart_id as "cartId", email, (select email from proven) as "provenEmail",
    id || array(select id from customer where not has_account and lower(email) = (select email from proven))
      as "customerIds"
  from person`

export async function readErasableCustomer(
  container: MedusaContainer,
  id: string,
): Promise<ErasableCustomer | undefined> {
  return (await sql<ErasableCustomer>(container, CUSTOMER, { id }))[0]
}
