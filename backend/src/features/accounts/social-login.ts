import type { AuthIdentityDTO, MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { z } from "zod"
import type { SignedIn } from "#contracts/accounts/account"
import { invalid } from "#platform/refusal"
import { readAccount } from "./read-accounts"

/** Who a provider says has signed in, as Medusa's `provider_identity` holds it. */
export const socialLoginSchema = z.object({
  provider: z.string(),
  entity_id: z.string(),
  user_metadata: z.record(z.string(), z.unknown()),
})
export type SocialLogin = z.output<typeof socialLoginSchema>

async function findIdentity(
  container: MedusaContainer,
  { provider, entity_id }: SocialLogin,
): Promise<AuthIdentityDTO | undefined> {
  const auth = container.resolve(Modules.AUTH)
  return (await auth.listAuthIdentities({ provider_identities: { provider, entity_id } }))[0]
}

export async function linkedAccount(
  container: MedusaContainer,
  login: SocialLogin,
): Promise<SignedIn | null> {
  const owners = (await findIdentity(container, login))?.app_metadata
  const accountId = owners?.customer_id
  const account = typeof accountId === "string" ? await readAccount(container, accountId) : null
  if (owners?.user_id || account?.staffId) throw invalid("Staff sign in with their staff password.")
  return account
}

export async function linkLogin(
  container: MedusaContainer,
  login: SocialLogin,
  accountId: string,
): Promise<void> {
  const [auth, identity] = [container.resolve(Modules.AUTH), await findIdentity(container, login)]
  const app_metadata = { customer_id: accountId }
  await (identity
    ? auth.updateAuthIdentities({ id: identity.id, app_metadata })
    : auth.createAuthIdentities({ provider_identities: [login], app_metadata }))
}

/** Medusa stores a profile before the shop has judged it. One that opens no account is not kept. */
export async function forgetLogin(container: MedusaContainer, login: SocialLogin): Promise<void> {
  const identity = await findIdentity(container, login)
  if (identity) await container.resolve(Modules.AUTH).deleteAuthIdentities([identity.id])
}
