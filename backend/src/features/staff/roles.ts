import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { Role } from "#contracts/staff/roles"
import { INVITATIONS, STAFF } from "#medusa/tables/staff-logins"
import { withLock } from "#platform/locks"
import { invalid, notFound } from "#platform/refusal"
import { sql } from "#platform/sql"
import { notForRole } from "./check-role"
import { readKeyRole } from "./read-sign-ins"

export async function readRole(container: MedusaContainer, holderId: string): Promise<Role | null> {
  const [held] = await sql<{ role: Role }>(
    container,
    "select role from staff_role where holder_id = :holderId",
    { holderId },
  )
  return held?.role ?? null
}

export async function writeRole(
  container: MedusaContainer,
  holderId: string,
  role: Role | null,
): Promise<void> {
  await sql(
    container,
    role
      ? `insert into staff_role (holder_id, role) values (:holderId, :role)
         on conflict (holder_id) do update set role = :role, updated_at = now()`
      : "delete from staff_role where holder_id = :holderId",
    { holderId, role },
  )
}

export async function readOwnerIds(container: MedusaContainer): Promise<string[]> {
  const owners = await sql<{ id: string }>(
    container,
    `select id from ${STAFF} staff join staff_role on holder_id = id where role = 'owner'`,
  )
  return owners.map(({ id }) => id)
}

/** Changes to staff take turns, and one who lost the role while waiting for theirs is refused. */
export function asOwner<Result>(
  container: MedusaContainer,
  actorId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  return withLock(container, "staff-roles", async () => {
    // A user's id stands for a key with no maker, so this finds the role of either.
    const role = (await readKeyRole(container, actorId))?.role ?? null
    if (role !== "owner") throw notForRole(role)
    return work()
  })
}

/** An owner can copy any invitation's link, and one who steps down could come back by it. */
async function expireInvitations(container: MedusaContainer): Promise<void> {
  const users = container.resolve(Modules.USER)
  const open = await users.listInvites({}, { select: ["id"] })
  await users.updateInvites(open.map(({ id }) => ({ id, expires_at: new Date() })))
}

async function replaceRole(
  container: MedusaContainer,
  holderId: string,
  role: Role | null,
): Promise<void> {
  const owners = await readOwnerIds(container)
  if (role !== "owner" && owners.includes(holderId)) {
    if (owners.length === 1)
      throw invalid("The shop must keep an owner. Make someone else an owner first.")
    await expireInvitations(container)
  }
  await writeRole(container, holderId, role)
}

/** Of a member of staff, or of an invitation. */
export function changeRole(
  container: MedusaContainer,
  actorId: string,
  holderId: string,
  role: Role,
): Promise<void> {
  return asOwner(container, actorId, async () => {
    const [holder] = await sql(
      container,
      `select from (select id from ${STAFF} staff union all select id from ${INVITATIONS} invited) holders
       where id = :holderId`,
      { holderId },
    )
    if (!holder)
      throw notFound("They have been removed, or their invitation has been accepted or withdrawn.")
    await replaceRole(container, holderId, role)
  })
}

/** The first step of a removal. If the rest fails, they are still listed, and can do nothing. */
export function takeRoleAway(
  container: MedusaContainer,
  actorId: string,
  holderId: string,
): Promise<void> {
  return asOwner(container, actorId, () => replaceRole(container, holderId, null))
}
