import type { ExecArgs } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

/**
 * An upgraded shop holds Google logins for addresses that Google cannot vouch for. They go on opening
 * their accounts, and the mark lets the address's owner put them out by resetting the password.
 */
export default async function markUnprovenLogins({ container }: ExecArgs): Promise<void> {
  await sql(
    container,
    `update auth_identity set app_metadata = app_metadata || '{"unproven": true}'
     where app_metadata ->> 'customer_id' is not null and id in (
       select auth_identity_id from provider_identity where provider = 'google'
         and user_metadata -> 'hd' is null and user_metadata ->> 'email' !~* '@(gmail|googlemail)[.]com$')`,
  )
}
