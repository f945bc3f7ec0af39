import type { AuthIdentityDTO, MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { SignedIn } from "../../contracts/account"
import { MAX_NAME_LENGTH } from "../../contracts/account"
import { emailSchema } from "../../contracts/account-commands"
import { invalid } from "../../lib/refusal"
import { findAccount, readAccount } from "../../queries/accounts"
import { createAccount, withEmailLock } from "./create-account"
import { sendVerification } from "./email-links"

const NO_ADDRESS =
  "No email address was shared with us. Please allow it and try again, or create an account with your email address."
const NOT_VOUCHED_FOR =
  "There is already an account with this email address. Please sign in the way you did before, or reset your password."
const NOT_YET_VERIFIED =
  "There is already an account with this email address, and it is not verified yet. Please sign in and verify it, or reset your password."

/** Null also when staff have deleted the customer, and the identity is free to start again. */
async function linkedAccount(
  container: MedusaContainer,
  identityId: string,
): Promise<SignedIn | null> {
  const { app_metadata } = await container.resolve(Modules.AUTH).retrieveAuthIdentity(identityId)
  const accountId = app_metadata?.customer_id
  const account = typeof accountId === "string" ? await readAccount(container, accountId) : null
  if (app_metadata?.user_id || account?.staffId)
    throw invalid("Staff sign in with their staff password.")
  return account
}

/** Medusa records Google's profile only once, so keeping it would repeat the refusal for ever. */
async function turnAway(
  container: MedusaContainer,
  identityId: string,
  reason: string,
): Promise<never> {
  await container.resolve(Modules.AUTH).deleteAuthIdentities([identityId])
  throw invalid(reason)
}

function nameFrom(given: unknown): string {
  const name = typeof given === "string" ? given.replace(/[\p{Cc}\s]+/gu, " ") : ""
  return name
    .slice(0, MAX_NAME_LENGTH)
    .replace(/\p{Cs}/gu, "")
    .trim()
}

/** The account that a provider's identity opens, joined or made on its first visit. */
export async function socialAccount(
  container: MedusaContainer,
  { id, provider_identities }: AuthIdentityDTO,
  addressIsVerified: boolean,
): Promise<SignedIn> {
  const known = await linkedAccount(container, id)
  if (known) return known

  const profile = provider_identities?.[0]?.user_metadata
  const email = emailSchema.safeParse(profile?.email).data
  if (!email) return turnAway(container, id, NO_ADDRESS)

  return withEmailLock(container, email, async () => {
    const linkedMeanwhile = await linkedAccount(container, id)
    if (linkedMeanwhile) return linkedMeanwhile

    const existing = await findAccount(container, email)
    if (existing && !addressIsVerified) return turnAway(container, id, NOT_VOUCHED_FOR)
    if (existing && !existing.verified) return turnAway(container, id, NOT_YET_VERIFIED)

    const person = { email, name: nameFrom(profile?.name), verified: addressIsVerified }
    const account = existing ?? (await createAccount(container, person))
    await container
      .resolve(Modules.AUTH)
      .updateAuthIdentities({ id, app_metadata: { customer_id: account.accountId } })
    if (!account.verified) await sendVerification(container, account)
    return account
  })
}
