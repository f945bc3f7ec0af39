import type { MedusaContainer } from "@medusajs/framework/types"
import { CustomerWorkflowEvents } from "@medusajs/framework/utils"
import { sql } from "#platform/sql"
import type { Transaction } from "../transaction"

export interface Guest {
  id: string
  name: string
}

/** The customers under an address who have no account. There is one for each letter case, oldest first. */
export function findGuests(container: MedusaContainer, email: string): Promise<Guest[]> {
  return sql(
    container,
    `select id, trim(concat_ws(' ', first_name, last_name)) as name from customer
     where lower(email) = :email and not has_account and deleted_at is null order by created_at, id`,
    { email },
  )
}

/** Makes the guest's own record the account's, so that their addresses, groups and orders stay on it. */
export async function registerGuest(
  tx: Transaction,
  guest: Guest,
  offered: { first_name: string; last_name: string },
): Promise<void> {
  const naming = guest.name ? "" : ", first_name = :first_name, last_name = :last_name"
  await sql(
    tx.container,
    `update customer set has_account = true, email = lower(email), updated_at = now() ${naming} where id = :id`,
    { id: guest.id, ...offered },
  )
  tx.emit(CustomerWorkflowEvents.UPDATED, { id: guest.id })
}

const OWN_ADDRESSES =
  "customer_address own where own.customer_id = :accountId and own.deleted_at is null"

const JOIN_STEPS = [
  // With none marked, the oldest is the default, and that would now be the guest's.
  `update customer_address set is_default_shipping = true where id = (
     select id from ${OWN_ADDRESSES} order by is_default_shipping desc, id limit 1)`,
  `update customer_address moved set customer_id = :accountId, updated_at = now(), is_default_billing = false,
     is_default_shipping = is_default_shipping and not exists (select from ${OWN_ADDRESSES})
   where customer_id = :guestId and deleted_at is null and not exists (select from ${OWN_ADDRESSES}
     and lower(own.address_1) = lower(moved.address_1) and own.postal_code = moved.postal_code)`,
  `insert into customer_group_customer (id, customer_id, customer_group_id)
   select 'cusgc_' || md5(id || :accountId), :accountId, customer_group_id from customer_group_customer
   where customer_id = :guestId and deleted_at is null and customer_group_id not in (
     select customer_group_id from customer_group_customer where customer_id = :accountId and deleted_at is null)`,
  `update customer own set phone = coalesce(nullif(own.phone, ''), guest.phone),
     company_name = coalesce(nullif(own.company_name, ''), guest.company_name),
     metadata = coalesce(guest.metadata || own.metadata, own.metadata, guest.metadata), updated_at = now()
   from customer guest where own.id = :accountId and guest.id = :guestId`,
]

const DELETE_UNUSED = `
  delete from customer where id = :guestId
    and not exists (select from "order" where customer_id = :guestId and deleted_at is null)
    and not exists (select from cart where customer_id = :guestId and deleted_at is null)
    and not exists (select from checkout where customer_id = :guestId and status in ('open', 'placing'))
  returning id`

/** Gives an account a guest's addresses and groups, and what it lacks. The guest stays only for their orders. */
export async function joinGuest(
  tx: Transaction,
  guestId: string,
  accountId: string,
): Promise<void> {
  for (const step of JOIN_STEPS) await sql(tx.container, step, { guestId, accountId })
  tx.emit(CustomerWorkflowEvents.UPDATED, { id: accountId })
  for (const gone of await sql<{ id: string }>(tx.container, DELETE_UNUSED, { guestId }))
    tx.emit(CustomerWorkflowEvents.DELETED, gone)
}
