import type { ExecArgs } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

// A key has its maker's role, so only one whose maker is unknown needs its own.
const MAKE_OWNERS = `
  insert into staff_role (holder_id, role)
  select id, 'owner' from (
    select id from "user" where deleted_at is null
    union all select id from invite where deleted_at is null
    union all select id from api_key where type = 'secret' and deleted_at is null
      and created_by not in (select id from "user" union all select id from api_key)
  ) holders
  on conflict do nothing`

/** Before there were roles, all staff could do everything, and were invited to. */
export default async function makeStaffOwners({ container }: ExecArgs): Promise<void> {
  await sql(container, MAKE_OWNERS)
}
