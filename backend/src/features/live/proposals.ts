import type { MedusaContainer } from "@medusajs/framework/types"
import type { SignedIn } from "#contracts/accounts/account"
import { PROPOSALS_A_DAY } from "#contracts/live/session"
import type { PersonalDataPart } from "#features/accounts"
import { requireMember } from "#features/community"
import { mayAttempt } from "#platform/attempts"
import { Refusal } from "#platform/refusal"
import { sql } from "#platform/sql"
import { LIVE_MODULE } from "./module"

export async function proposeSession(
  container: MedusaContainer,
  shopper: SignedIn,
  proposal: { title: string; details: string },
): Promise<void> {
  const { accountId } = shopper
  const { name } = await requireMember(container, shopper)
  if (
    !(await mayAttempt(container, {
      key: `proposal:${accountId}`,
      most: PROPOSALS_A_DAY,
      minutes: 24 * 60,
    }))
  )
    throw new Refusal({
      code: "too_many",
      message: `You can propose ${PROPOSALS_A_DAY} sessions a day. Please try again tomorrow.`,
    })
  await container
    .resolve(LIVE_MODULE)
    .createLiveProposals({ ...proposal, account_id: accountId, author: name })
}

export async function deleteProposal(container: MedusaContainer, id: string): Promise<void> {
  await sql(container, "delete from live_proposal where id = :id", { id })
}

export const personalProposals: PersonalDataPart = {
  name: "sessionProposals",
  read: (container, { accountId }) =>
    sql(
      container,
      `select title, details, created_at as "sentAt" from live_proposal where account_id = :accountId`,
      { accountId },
    ),
  erase: (container, { accountId }) =>
    sql(container, "delete from live_proposal where account_id = :accountId", { accountId }),
}
