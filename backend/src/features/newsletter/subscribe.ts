import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import { NEWSLETTER_CONSENT } from "#contracts/newsletter/subscription"
import { inboxOf } from "#features/accounts"
import { letterhead, queueMail } from "#features/mail"
import { mayAttempt } from "#platform/attempts"
import { invalid } from "#platform/refusal"
import { sql } from "#platform/sql"
import { digest, newToken } from "#platform/tokens"
import { newsletterRequestMail } from "./rules/request-mail"
import { requestsFor, unsubscribeLink } from "./unsubscribe"

const LIFE = "3 days"
const WEEK_MINUTES = 7 * 24 * 60

/** Does the same work for every address, so that the box cannot tell who is on the list. */
export async function askToSubscribe(container: MedusaContainer, email: string): Promise<void> {
  const inbox = { key: `newsletter-inbox:${inboxOf(email)}`, most: 5, minutes: WEEK_MINUTES }
  if (!(await mayAttempt(container, requestsFor(email))) || !(await mayAttempt(container, inbox)))
    return
  const token = newToken()
  const [request] = await sql<{ subscribed: boolean }>(
    container,
    `insert into newsletter_request values (:id, :email, :consent, now() + interval '${LIFE}')
     returning exists (
       select from newsletter_subscriber where email = :email and confirmed_at is not null) as subscribed`,
    { id: digest(token), email, consent: NEWSLETTER_CONSENT },
  )
  const head = letterhead()
  const message = newsletterRequestMail(head, {
    confirm: `${head.origin}/newsletter/confirm?token=${token}`,
    life: LIFE,
    unsubscribe: unsubscribeLink(email),
    subscribed: request?.subscribed ?? false,
  })
  await queueMail(container, { key: `newsletter:${digest(token)}`, to: email, message })
}

/** The request stays until it expires, so that pressing twice is no error. */
export async function confirmSubscription(
  container: MedusaContainer,
  token: string,
): Promise<void> {
  const confirmed = await sql(
    container,
    `insert into newsletter_subscriber (id, email, consent, confirmed_at)
     select :id, email, consent, now() from newsletter_request where id = :requestId and expires_at > now()
     on conflict (email) where deleted_at is null
       do update set confirmed_at = coalesce(newsletter_subscriber.confirmed_at, now())
     returning id`,
    { id: generateEntityId(undefined, "news"), requestId: digest(token) },
  )
  if (confirmed.length === 0)
    throw invalid("This link has expired. Please enter your address in the newsletter box again.")
}
