import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paged, PageSearch } from "#contracts/common/paging"
import { mailContentSchema } from "#contracts/mail/content"
import type { MailRow, MailView } from "#contracts/mail/message"
import { environment } from "#platform/environment"
import { notFound } from "#platform/refusal"
import { holding } from "#platform/sql"
import { MAIL_MODULE, type MailRecord } from "./module"

const ROW_FIELDS = [
  "id",
  "recipient",
  "subject",
  "status",
  "created_at",
  "sent_at",
  "due_at",
  "attempts",
  "last_error",
] satisfies (keyof MailRecord)[]

function toMailRow(mail: Pick<MailRecord, (typeof ROW_FIELDS)[number]>): MailRow {
  return {
    id: mail.id,
    to: mail.recipient,
    subject: mail.subject,
    status: mail.status,
    queuedAt: mail.created_at.toISOString(),
    sentAt: mail.sent_at?.toISOString() ?? null,
    nextAttemptAt: mail.status === "waiting" ? mail.due_at.toISOString() : null,
    attempts: mail.attempts,
    lastError: mail.last_error,
  }
}

export async function readMailView(
  container: MedusaContainer,
  id: string,
  { byOwner = false } = {},
): Promise<MailView> {
  const [mail] = await container.resolve(MAIL_MODULE).listOutgoingMails({ id })
  if (!mail) throw notFound("There is no such e-mail")
  // Without SMTP this inbox is the only place where a secret link can be read.
  const isOnlyCopy = !environment().SMTP_URL && mail.status === "kept"
  // Whoever reads a staff invitation or reset link can become that person.
  const isSecret = mail.secret && (!isOnlyCopy || (mail.key.startsWith("staff-") && !byOwner))
  const content = isSecret ? null : mailContentSchema.nullable().parse(mail.content)
  return {
    ...toMailRow(mail),
    withheld: isSecret ? "secret" : content ? null : "cleared",
    html: content?.html ?? null,
    text: content?.text ?? null,
    attachments: content?.attachments ?? [],
    canRetry: mail.content !== null && ["waiting", "failed"].includes(mail.status),
  }
}

export async function searchMail(
  container: MedusaContainer,
  { q, limit, offset }: PageSearch,
): Promise<Paged<MailRow>> {
  const [mails, count] = await container
    .resolve(MAIL_MODULE)
    .listAndCountOutgoingMails(
      { $or: [{ recipient: holding(q) }, { subject: holding(q) }] },
      { select: ROW_FIELDS, take: limit, skip: offset, order: { created_at: "DESC", id: "DESC" } },
    )
  return { rows: mails.map(toMailRow), count }
}

export async function countStuckMail(container: MedusaContainer): Promise<number> {
  const [, count] = await container
    .resolve(MAIL_MODULE)
    .listAndCountOutgoingMails(
      { status: "waiting", last_error: { $ne: null } },
      { select: ["id"], take: 1 },
    )
  return count
}
