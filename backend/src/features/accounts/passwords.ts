import { scrypt } from "node:crypto"
import type { AuthenticationResponse, MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { SignedIn } from "#contracts/accounts/account"
import { findPasswordIdentity } from "#medusa/tables/staff-logins"
import { type Allowance, mayAttempt } from "#platform/attempts"
import { invalid, Refusal, wrongField } from "#platform/refusal"

/** Two copies of Medusa's password provider, so that no shopper's password is ever a staff one. */
export const PROVIDERS = { staff: "emailpass", shopper: "shopper" }

// The cost of Medusa's own hash.
const SCRYPT = { N: 2 ** 15, r: 8, p: 1, maxmem: 64 * 1024 * 1024 }

export function guessesAt(email: string): Allowance {
  return { key: `password:${email}`, most: 10, minutes: 15 }
}

export async function countGuess(container: MedusaContainer, email: string): Promise<void> {
  if (await mayAttempt(container, guessesAt(email))) return
  throw new Refusal({
    code: "too_many",
    message: "Too many attempts. Please wait 15 minutes, or reset your password.",
  })
}

/** Takes as long for an unknown address as for a wrong password. Null unless the password is right. */
export async function tryPassword(
  container: MedusaContainer,
  provider: string,
  email: string,
  password: string,
): Promise<AuthenticationResponse | null> {
  const identity = await findPasswordIdentity(container, provider, email)
  if (!identity)
    return new Promise((resolve) => scrypt(password, email, 64, SCRYPT, () => resolve(null)))
  const result = await container
    .resolve(Modules.AUTH)
    .authenticate(provider, { body: { email: identity.entityId, password } })
  return result.success ? result : null
}

export async function hasPassword(
  container: MedusaContainer,
  { email, staffId }: SignedIn,
): Promise<boolean> {
  return !staffId && Boolean(await findPasswordIdentity(container, PROVIDERS.shopper, email))
}

/** For changes that a borrowed browser must not be enough to make. */
export async function confirmPassword(
  container: MedusaContainer,
  shopper: SignedIn,
  password: string,
): Promise<void> {
  if (shopper.staffId) throw invalid("A staff login can be changed only in the dashboard.")
  if (!(await hasPassword(container, shopper))) return
  await countGuess(container, shopper.email)
  if (!(await tryPassword(container, PROVIDERS.shopper, shopper.email, password))) {
    throw wrongField("currentPassword", "That is not your current password")
  }
}

export async function setPassword(
  container: MedusaContainer,
  { accountId, email }: SignedIn,
  password: string,
): Promise<void> {
  const auth = container.resolve(Modules.AUTH)
  const known = await findPasswordIdentity(container, PROVIDERS.shopper, email)
  const { authIdentity, error } = known
    ? await auth.updateProvider(PROVIDERS.shopper, { entity_id: email, password })
    : await auth.register(PROVIDERS.shopper, { body: { email, password } })
  if (!authIdentity) throw new Error(`The password could not be stored: ${error}`)
  await auth.updateAuthIdentities({ id: authIdentity.id, app_metadata: { customer_id: accountId } })
}

/** Every way of signing in to the account, or only the Google logins that never proved its address. */
export async function deleteIdentities(
  container: MedusaContainer,
  accountId: string,
  which: "all" | "unproven",
): Promise<void> {
  const auth = container.resolve(Modules.AUTH)
  const identities = await auth.listAuthIdentities({ app_metadata: { customer_id: accountId } })
  const doomed = identities.filter(({ app_metadata }) => which === "all" || app_metadata?.unproven)
  await auth.deleteAuthIdentities(doomed.map(({ id }) => id))
}
