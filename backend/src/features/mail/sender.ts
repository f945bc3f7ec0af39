import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { Transporter } from "nodemailer"
import { mailContentSchema } from "#contracts/mail/content"
import { DEMO_MAIL_DOMAIN, MAIL_RETRY_DAYS } from "#contracts/mail/message"
import { describeError } from "#platform/describe-error"
import { environment } from "#platform/environment"
import { sql } from "#platform/sql"
import { claimDueMail, type ClaimedMail, holdingLease } from "./lease"
import { readSender } from "./read-sender"
import { oneLine } from "./rules/headers"
import { isRecipientRefused, retryDelaySeconds, type SmtpFailure } from "./rules/retries"
import { mailTransport } from "./transport"

const LONGEST_ERROR = 500

let transport: Transporter | undefined
let isSending = false
let isNudged = false

function isForDemo({ recipient }: ClaimedMail): boolean {
  return recipient.endsWith(`@${DEMO_MAIL_DOMAIN}`)
}

async function deliver(container: MedusaContainer, mail: ClaimedMail): Promise<void> {
  if (isForDemo(mail)) return
  const { SMTP_URL, PUBLIC_URL } = environment()
  const { html, text, attachments, headers } = mailContentSchema.parse(mail.content)
  await (transport ??= mailTransport(SMTP_URL)).sendMail({
    ...(await readSender(container)),
    // As an object, so that it is never read as a list of addresses.
    to: { name: "", address: mail.recipient },
    // The same at each attempt: if a server's "accepted" is lost, inboxes can drop the second copy.
    messageId: `<${mail.id}@${new URL(PUBLIC_URL).hostname}>`,
    subject: mail.subject,
    html,
    text,
    attachments,
    headers: { "Auto-Submitted": "auto-generated", ...headers },
  })
}

async function noteDelivery(container: MedusaContainer, mail: ClaimedMail): Promise<void> {
  await sql(
    container,
    `update outgoing_mail set status = :status, leased_until = null, last_error = null,
       sent_at = case when :status = 'sent' then now() end, updated_at = now(),
       content = case when secret and :status = 'sent' then null else content end
     where id = :id`,
    { id: mail.id, status: environment().SMTP_URL && !isForDemo(mail) ? "sent" : "kept" },
  )
}

async function noteFailure(
  container: MedusaContainer,
  { id, attempts }: ClaimedMail,
  error: unknown,
): Promise<void> {
  const cause = oneLine(describeError(error).slice(0, LONGEST_ERROR))
  container.resolve(ContainerRegistrationKeys.LOGGER).warn(`E-mail ${id} was not sent: ${cause}`)
  await sql(
    container,
    `update outgoing_mail set leased_until = null, last_error = :cause, updated_at = now(),
       due_at = now() + make_interval(secs => :delay),
       status = case when :refused or trying_since < now() - interval '${MAIL_RETRY_DAYS} days'
         then 'failed' else 'waiting' end
     where id = :id and attempts = :attempts and status = 'waiting'`,
    {
      id,
      attempts,
      cause,
      delay: retryDelaySeconds(attempts, environment().SWEEP_SECONDS),
      refused: isRecipientRefused(error as SmtpFailure),
    },
  )
}

async function sendUntilNoneIsDue(container: MedusaContainer): Promise<void> {
  for (;;) {
    isNudged = false
    const mail = await claimDueMail(container)
    if (mail) {
      await holdingLease(container, mail, () =>
        deliver(container, mail).then(
          () => noteDelivery(container, mail),
          (error: unknown) => noteFailure(container, mail, error),
        ),
      )
    } else if (!isNudged) return
  }
}

/** Has this process send whatever is due, one message at a time, and returns at once. */
export function nudgeSender(container: MedusaContainer): void {
  isNudged = true
  if (isSending) return
  isSending = true
  const logger = container.resolve(ContainerRegistrationKeys.LOGGER)
  sendUntilNoneIsDue(container)
    .catch((error: unknown) =>
      logger.error(`E-mail waits for the next sweep: ${describeError(error)}`),
    )
    .finally(() => (isSending = false))
}
