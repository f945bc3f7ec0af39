import type { MedusaContainer } from "@medusajs/framework/types"
import type { Invitation, StaffList, StaffMember } from "#contracts/staff/people"
import { letterhead } from "#features/mail"
import { INVITATIONS, makersOf, SECRET_KEYS, STAFF } from "#medusa/tables/staff-logins"
import { sql } from "#platform/sql"

const READ_MEMBERS = `
  with made as (
    select maker.id, array_agg(title order by title) as keys
    from ${SECRET_KEYS} secret, lateral ${makersOf("secret.id")} maker group by maker.id)
  select id, email, name, role, coalesce(keys, '{}') as keys
  from ${STAFF} staff left join staff_role on holder_id = id left join made using (id)
  order by lower(coalesce(nullif(name, ''), email))`

const READ_INVITATIONS = `
  select id, email, role, token, expires_at as "expiresAt"
  from ${INVITATIONS} invited left join staff_role on holder_id = id order by lower(email)`

type InvitationRow = Pick<Invitation, "id" | "email" | "role"> & { token: string; expiresAt: Date }

export function invitationLink(token: string): string {
  return `${letterhead().origin}/app/invite?token=${token}`
}

export async function readInvitations(container: MedusaContainer): Promise<Invitation[]> {
  const rows = await sql<InvitationRow>(container, READ_INVITATIONS)
  return rows.map(({ token, expiresAt, ...row }) => ({
    ...row,
    expiresAt: expiresAt.toISOString(),
    link: expiresAt > new Date() ? invitationLink(token) : null,
  }))
}

export async function readStaff(container: MedusaContainer): Promise<StaffList> {
  const [members, invitations] = await Promise.all([
    sql<StaffMember>(container, READ_MEMBERS),
    readInvitations(container),
  ])
  return { members, invitations }
}
