import type { MedusaContainer } from "@medusajs/framework/types"
import type { SignedIn } from "#contracts/accounts/account"
import { staffProof } from "#medusa/tables/staff-logins"
import { CUSTOMERS } from "#medusa/tables/views"
import { preparedSql, sql } from "#platform/sql"
import { digest } from "#platform/tokens"

export const LOGIN_DAYS = 30

const COLUMNS = `
  a.id as "accountId", a.email, person.name,
  a.verified_at is not null as verified, a.staff_id as "staffId", a.cart_id as "cartId",
  (select role from staff_role where holder_id = a.staff_id) as "staffRole"`

const ACCOUNTS = `shopper_account a join ${CUSTOMERS} person on person.id = a.id`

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
  const [account] = await preparedSql<SignedIn>(
    container,
    "read-login",
    `with renewed as (
       update shopper_login set expires_at = now() + interval '${LOGIN_DAYS} days'
       where id = :id and expires_at between now() and now() + interval '${LOGIN_DAYS - 1} days'
     )
     select ${COLUMNS} from ${ACCOUNTS} join shopper_login login on login.account_id = a.id
     where login.id = :id and login.expires_at > now() and (a.staff_id is null or login.staff_proof = ${staffProof("a.staff_id")})`,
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
