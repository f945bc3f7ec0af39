import type { MedusaContainer } from "@medusajs/framework/types"
import type { SignedIn } from "#contracts/accounts/account"
import { sql } from "#platform/sql"
import { digest } from "#platform/tokens"

export const LOGIN_DAYS = 30

const COLUMNS = `
  a.id as "accountId", a.email, trim(concat_ws(' ', customer.first_name, customer.last_name)) as name,
  a.verified_at is not null as verified, a.staff_id as "staffId", a.cart_id as "cartId"`

const ACCOUNTS =
  "shopper_account a join customer on customer.id = a.id and customer.deleted_at is null"

/** Changes with the staff password, and goes with the Medusa user or a second step. A staff login goes with it. */
export const STAFF_PROOF = `(
  select md5(identity.provider_metadata ->> 'password') from "user" staff
  join auth_identity auth on auth.app_metadata ->> 'user_id' = staff.id and auth.deleted_at is null
  join provider_identity identity on identity.auth_identity_id = auth.id and identity.provider = 'emailpass'
  where staff.id = a.staff_id and staff.deleted_at is null and not exists (
    select from auth_mfa_factor where auth_identity_id = auth.id and status = 'enabled' and deleted_at is null)
  limit 1)`

async function findBy(
  container: MedusaContainer,
  condition: string,
  value: string,
): Promise<SignedIn | null> {
  const [account] = await sql<SignedIn>(
    container,
    `select ${COLUMNS} from ${ACCOUNTS} where ${condition}`,
    { value },
  )
  return account ?? null
}

/** Never a staff account: nothing that starts from a typed address may reach one. */
export function findAccount(container: MedusaContainer, email: string): Promise<SignedIn | null> {
  return findBy(container, "a.email = :value and a.staff_id is null", email)
}

export function findStaffAccount(
  container: MedusaContainer,
  staffId: string,
): Promise<SignedIn | null> {
  return findBy(container, "a.staff_id = :value", staffId)
}

export function readAccount(
  container: MedusaContainer,
  accountId: string,
): Promise<SignedIn | null> {
  return findBy(container, "a.id = :value", accountId)
}

/** Using a login renews it, with one write a day at most. */
export async function readLogin(
  container: MedusaContainer,
  token: string,
): Promise<SignedIn | null> {
  const [account] = await sql<SignedIn>(
    container,
    `with renewed as (
       update shopper_login set expires_at = now() + interval '${LOGIN_DAYS} days'
       where id = :id and expires_at between now() and now() + interval '${LOGIN_DAYS - 1} days'
     )
     select ${COLUMNS} from ${ACCOUNTS} join shopper_login login on login.account_id = a.id
     where login.id = :id and login.expires_at > now() and (a.staff_id is null or login.staff_proof = ${STAFF_PROOF})`,
    { id: digest(token) },
  )
  return account ?? null
}

/** Newest first. */
export async function readFavouriteIds(
  container: MedusaContainer,
  accountId: string,
): Promise<string[]> {
  const rows = await sql<{ id: string }>(
    container,
    "select product_id as id from favourite where account_id = :accountId order by created_at desc",
    { accountId },
  )
  return rows.map(({ id }) => id)
}
