import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { findStaffLogin, staffSpelling } from "#medusa/tables/staff-logins"
import { environment } from "#platform/environment"

/** Makes sure that somebody can sign in, and says whether the configured login is one that works. */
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
  if (!user) {
    // An owner who removed the first login in favour of their own does not want it back.
    const others = await users.listUsers({}, { take: 1 })
    if (others.length > 0 && !ADMIN_EMAIL_CHOSEN) return false
    user = await users.createUsers({ email: ADMIN_EMAIL })
  }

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
