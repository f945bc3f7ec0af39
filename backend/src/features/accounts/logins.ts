import type { MedusaContainer } from "@medusajs/framework/types"
import { staffProof } from "#medusa/tables/staff-logins"
import { sql } from "#platform/sql"
import { digest, newToken } from "#platform/tokens"
import { LOGIN_DAYS } from "./read-accounts"

export async function openLogin(
  container: MedusaContainer,
  accountId: string,
): Promise<{ token: string; cartId: string }> {
  const token = newToken()
  const [login] = await sql<{ cartId: string }>(
    container,
    `insert into shopper_login (id, account_id, staff_proof, expires_at)
     select :id, a.id, ${staffProof("a.staff_id")}, now() + interval '${LOGIN_DAYS} days' from shopper_account a where a.id = :accountId
     returning (select cart_id from shopper_account where id = :accountId) as "cartId"`,
    { id: digest(token), accountId },
  )
  if (!login) throw new Error(`There is no account ${accountId}`)
  return { token, cartId: login.cartId }
}

export async function endLogin(container: MedusaContainer, loginId: string): Promise<void> {
  await sql(container, "delete from shopper_login where id = :loginId", { loginId })
}

/** After a new password, which also spoils any reset link that is still about. */
export async function endOtherLogins(
  container: MedusaContainer,
  accountId: string,
  keptLoginId = "",
): Promise<void> {
  await sql(
    container,
    `with links as (delete from email_link where account_id = :accountId and purpose = 'reset')
     delete from shopper_login where account_id = :accountId and id <> :keptLoginId`,
    { accountId, keptLoginId },
  )
}
