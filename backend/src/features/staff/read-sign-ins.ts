import type { MedusaContainer } from "@medusajs/framework/types"
import type { Role } from "#contracts/staff/roles"
import { LOGINS, makersOf, type StaffLogin } from "#medusa/tables/staff-logins"
import { sql } from "#platform/sql"

export interface Standing {
  role: Role | null
  isTill?: boolean
}

// Every request reads one of these, so the role comes in the statement that checks the sign-in.

export async function readLoginRole(
  container: MedusaContainer,
  identityId: string,
): Promise<(StaffLogin & { role: Role | null }) | null> {
  const [login] = await sql<StaffLogin & { role: Role | null }>(
    container,
    `select login.*, role from (${LOGINS}) login left join staff_role on holder_id = "userId"
     where "identityId" = :identityId limit 1`,
    { identityId },
  )
  return login ?? null
}

/** A secret key acts as whoever made it, or made the key that did. Null once they are removed. */
export async function readKeyRole(
  container: MedusaContainer,
  keyId: string,
): Promise<Standing | null> {
  const [key] = await sql<Standing>(
    container,
    `select min(role) as role, exists (select from till_key where key_id = :keyId) as "isTill"
     from ${makersOf(":keyId")} makers left join staff_role on holder_id = id
     having not bool_or(removed)`,
    { keyId },
  )
  return key ?? null
}
