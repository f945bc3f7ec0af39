import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { environment } from "../../environment"

/** Makes sure that somebody can sign in, and says whether the configured login is one that works. */
export async function ensureAdminLogin(container: MedusaContainer): Promise<boolean> {
  const {
    ADMIN_EMAIL: email,
    ADMIN_PASSWORD: password,
    ADMIN_EMAIL_CHOSEN,
    ADMIN_PASSWORD_CHOSEN,
  } = environment()
  const users = container.resolve(Modules.USER)
  const auth = container.resolve(Modules.AUTH)

  let [user] = await users.listUsers({ email })
  if (!user) {
    // An owner who removed the first login in favour of their own does not want it back.
    const others = await users.listUsers({}, { take: 1 })
    if (others.length > 0 && !ADMIN_EMAIL_CHOSEN) return false
    user = await users.createUsers({ email })
  }

  const [known] = await auth.listAuthIdentities({
    provider_identities: { entity_id: email, provider: "emailpass" },
  })
  const identity =
    known ?? (await auth.register("emailpass", { body: { email, password } })).authIdentity
  if (!identity) throw new Error(`Could not make a login for ${email}`)
  const isNewLogin = identity.app_metadata?.user_id !== user.id
  if (known && (isNewLogin || ADMIN_PASSWORD_CHOSEN)) {
    await auth.updateProvider("emailpass", { entity_id: email, password })
  }
  if (isNewLogin) {
    await auth.updateAuthIdentities({
      id: identity.id,
      app_metadata: { ...identity.app_metadata, user_id: user.id },
    })
  }
  return (await auth.authenticate("emailpass", { body: { email, password } })).success
}
