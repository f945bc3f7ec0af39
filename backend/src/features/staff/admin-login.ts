import type { MedusaContainer, UserDTO } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { findStaffLogin, staffSpelling } from "#medusa/tables/staff-logins"
import { inTransaction } from "#medusa/transaction"
import { environment } from "#platform/environment"
import { readOwnerIds, writeRole } from "./roles"

function createOwner(container: MedusaContainer, email: string): Promise<UserDTO> {
  return inTransaction(container, async (transaction) => {
    const user = await transaction.call(Modules.USER, (users, context) =>
      users.createUsers({ email }, context),
    )
    await writeRole(transaction.container, user.id, "owner")
    return user
  })
}

/** Makes sure that an owner can sign in, and says whether the configured login is one that works. */
export async function ensureAdminLogin(container: MedusaContainer): Promise<boolean> {
  const {
    ADMIN_EMAIL,
    ADMIN_PASSWORD: password,
    ADMIN_EMAIL_CHOSEN,
    ADMIN_PASSWORD_CHOSEN,
  } = environment()
  const users = container.resolve(Modules.USER)
  const auth = container.resolve(Modules.AUTH)

  let [user] = await users.listUsers({ email: await staffSpelling(container, ADMIN_EMAIL) })
  const hasOwner = (await readOwnerIds(container)).length > 0
  if (!user) {
    // An owner who removed the first login in favour of their own does not want it back.
    if (hasOwner && !ADMIN_EMAIL_CHOSEN) return false
    user = await createOwner(container, ADMIN_EMAIL)
  } else if (!hasOwner) await writeRole(container, user.id, "owner")

  const known = await findStaffLogin(container, "email", ADMIN_EMAIL)
  const email = known?.email ?? user.email
  const body = { email, password }
  const id = known?.identityId ?? (await auth.register("emailpass", { body })).authIdentity?.id
  if (!id) throw new Error(`Could not make a login for ${email}`)
  const isNewLogin = known?.userId !== user.id
  const works = !known || (await auth.authenticate("emailpass", { body })).success
  // A password that is stored again would end its sessions at every restart.
  const replacing = !works && (isNewLogin || ADMIN_PASSWORD_CHOSEN)
  if (replacing) await auth.updateProvider("emailpass", { entity_id: email, password })
  if (isNewLogin) await auth.updateAuthIdentities({ id, app_metadata: { user_id: user.id } })
  return works || replacing
}
