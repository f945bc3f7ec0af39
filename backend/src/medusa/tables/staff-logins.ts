import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

export interface StaffLogin {
  identityId: string
  /** As it is stored, which may be with capitals. */
  email: string
  /** Null until an invitation is accepted, and again once the user is removed. */
  userId: string | null
  /** Null while it has its first password. */
  passwordStamp: string | null
  hasSecondStep: boolean
}

/** Each `StaffLogin`. */
export const LOGINS = `
  select auth.id as "identityId", login.entity_id as email, staff.id as "userId",
    login.user_metadata ->> 'password_stamp' as "passwordStamp",
    exists (
      select from auth_mfa_factor where auth_identity_id = auth.id and status = 'enabled' and deleted_at is null
    ) as "hasSecondStep"
  from provider_identity login
  join auth_identity auth on auth.id = login.auth_identity_id and auth.deleted_at is null
  left join "user" staff on staff.id = auth.app_metadata ->> 'user_id' and staff.deleted_at is null
  where login.provider = 'emailpass' and login.deleted_at is null`

const BY = {
  identityId: "auth.id = :value",
  userId: "staff.id = :value",
  // Anyone can register a password for any spelling, so a real member of staff comes first.
  email: `lower(login.entity_id) = lower(:value)
    order by staff.id is null, login.entity_id <> :value, login.id`,
}

export async function findStaffLogin(
  container: MedusaContainer,
  by: keyof typeof BY,
  value: string,
): Promise<StaffLogin | null> {
  const [login] = await sql<StaffLogin>(container, `${LOGINS} and ${BY[by]} limit 1`, { value })
  return login ?? null
}

/** How a member of staff or an invitation already spells this address, or else its lower case. */
export async function staffSpelling(container: MedusaContainer, email: string): Promise<string> {
  const [known] = await sql<{ email: string }>(
    container,
    `select email from (
       select email, 1 as rank from "user" where deleted_at is null
       union all select email, 2 from invite where deleted_at is null
     ) known where lower(email) = lower(:email) order by rank, email <> :email limit 1`,
    { email },
  )
  return known?.email ?? email.toLowerCase()
}

/** id, email, name */
export const STAFF = `(
  select id, email, trim(concat_ws(' ', first_name, last_name)) as name from "user" where deleted_at is null)`

/** id, email, token, expires_at: those that have yet to be accepted. */
export const INVITATIONS =
  "(select id, email, token, expires_at from invite where deleted_at is null)"

/** id, title: those that still work. */
export const SECRET_KEYS = `(
  select id, title from api_key
  where type = 'secret' and deleted_at is null and (revoked_at is null or revoked_at > now()))`

/** id, removed: a key, the key that made it if one did, and so on back to a member of staff. */
export const makersOf = (keyId: string): string => `(
  with recursive makers (id) as (
    select cast(${keyId} as text) union select created_by from api_key join makers using (id)
  ) select id, deleted_at is not null as removed from makers left join "user" using (id))`

/** In any letter case, the exact spelling first. */
export async function findPasswordIdentity(
  container: MedusaContainer,
  provider: string,
  email: string,
): Promise<{ id: string; entityId: string } | undefined> {
  const [identity] = await sql<{ id: string; entityId: string }>(
    container,
    `select auth_identity_id as id, entity_id as "entityId" from provider_identity
     where provider = :provider and lower(entity_id) = :email and deleted_at is null order by entity_id = :email desc`,
    { provider, email },
  )
  return identity
}

/** Changes with the staff password, and goes with the Medusa user or a second step. A staff login goes with it. */
export const staffProof = (staffId: string): string => `(
  select md5(identity.provider_metadata ->> 'password') from "user" staff
  join auth_identity auth on auth.app_metadata ->> 'user_id' = staff.id and auth.deleted_at is null
  join provider_identity identity on identity.auth_identity_id = auth.id and identity.provider = 'emailpass'
  where staff.id = ${staffId} and staff.deleted_at is null and not exists (
    select from auth_mfa_factor where auth_identity_id = auth.id and status = 'enabled' and deleted_at is null)
  limit 1)`
