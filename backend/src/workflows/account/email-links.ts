import type { MedusaContainer } from "@medusajs/framework/types"
import type { SignedIn } from "../../contracts/account"
import { resetMail, verificationMail } from "../../domain/mail/account-mails"
import { mayAttempt } from "../../lib/attempts"
import { invalid } from "../../lib/refusal"
import { sql } from "../../lib/sql"
import { digest, newToken } from "../../lib/tokens"
import { letterhead } from "../mail/letterhead"
import { queueMail } from "../mail/queue-mail"

const LINKS = {
  verify: { path: "/verify-email", life: "3 days", write: verificationMail },
  reset: { path: "/reset-password", life: "1 hour", write: resetMail },
}

type Purpose = keyof typeof LINKS

/** False when the address has had enough for now: nobody's inbox can be flooded from here. */
export async function sendLink(
  container: MedusaContainer,
  purpose: Purpose,
  { accountId, email }: SignedIn,
): Promise<boolean> {
  if (!(await mayAttempt(container, { key: `${purpose}:${email}`, most: 5, minutes: 60 })))
    return false
  const { path, life, write } = LINKS[purpose]
  const token = newToken()
  await sql(
    container,
    "insert into email_link values (:id, :accountId, :purpose, now() + cast(:life as interval))",
    { id: digest(token), accountId, purpose, life },
  )
  const head = letterhead(container)
  await queueMail(container, {
    key: `account:${accountId}:${digest(token)}`,
    to: email,
    message: write(head, `${head.origin}${path}?token=${token}`, life),
  })
  return true
}

export function sendVerification(container: MedusaContainer, account: SignedIn): Promise<boolean> {
  return sendLink(container, "verify", account)
}

/** Uses a link up, and gives its account. With `onlyFor`, another account's link is refused and kept. */
export async function spendLink(
  container: MedusaContainer,
  purpose: Purpose,
  token: string,
  onlyFor: string | null = null,
): Promise<string> {
  const [link] = await sql<{ accountId: string }>(
    container,
    `delete from email_link where id = :id and purpose = :purpose and expires_at > now()
       and account_id = coalesce(:onlyFor, account_id) returning account_id as "accountId"`,
    { id: digest(token), purpose, onlyFor },
  )
  if (!link) throw invalid("This link has expired or has been used. Please ask for a new one.")
  return link.accountId
}
