import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { JoinAsked, SignedIn } from "#contracts/accounts/account"
import { invalid, notFound } from "#platform/refusal"
import { googleVouchesFor } from "./rules/mailboxes"
import { socialAccount } from "./social-account"

interface Provider {
  /** Whether the provider knows that this person holds the address in their profile. */
  vouchesFor: (profile: Record<string, unknown>) => boolean
  /** Added to the address of its dialog. */
  asks: Record<string, string>
  prepareCode: (code: string) => string
}

const PROVIDERS = new Map<string, Provider>([
  [
    "google",
    {
      vouchesFor: googleVouchesFor,
      asks: { access_type: "offline", prompt: "consent" },
      // Medusa's provider puts the code into an address unescaped.
      prepareCode: encodeURIComponent,
    },
  ],
  ["facebook", { vouchesFor: () => false, asks: {}, prepareCode: String }],
])

async function configuredProvider(container: MedusaContainer, id: string): Promise<Provider> {
  const provider = PROVIDERS.get(id)
  const [registered] = await container.resolve(Modules.AUTH).listAuthProviders({ id })
  if (!provider || !registered) throw notFound("That login is not configured.")
  return provider
}

/** Gives the address of the provider's dialog. The caller ties its `state` to the browser. */
export async function beginSocialSignIn(container: MedusaContainer, id: string): Promise<string> {
  const { asks } = await configuredProvider(container, id)
  const { location, error } = await container.resolve(Modules.AUTH).authenticate(id, {})
  if (!location) throw new Error(`Signing in with ${id} could not begin: ${error}`)
  const url = new URL(location)
  for (const [name, value] of Object.entries(asks)) url.searchParams.set(name, value)
  return url.href
}

export async function finishSocialSignIn(
  container: MedusaContainer,
  id: string,
  { code, state, browserKey }: { code: string; state: string; browserKey?: string },
): Promise<SignedIn | JoinAsked> {
  const { vouchesFor, prepareCode } = await configuredProvider(container, id)
  const { success, authIdentity, error } = await container
    .resolve(Modules.AUTH)
    .validateCallback(id, { query: { code: prepareCode(code), state } })
  const identity = authIdentity?.provider_identities?.[0]
  if (!success || !identity) throw invalid(error ?? "Please try again.")
  const user_metadata = identity.user_metadata ?? {}
  const login = { provider: id, entity_id: identity.entity_id, user_metadata }
  return socialAccount(container, login, vouchesFor(user_metadata), browserKey)
}
