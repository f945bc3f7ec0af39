import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import type { MailMessage } from "#contracts/mail/message"
import { sql } from "#platform/sql"
import { oneLine } from "./rules/headers"
import { nudgeSender } from "./sender"

interface Mail {
  /** Names the occasion. Only the first message with a key is ever sent. */
  key: string
  to: string
  message: MailMessage
}

/** For use in a transaction, which the sender must not join: nudge it afterwards. Says if it is new. */
export async function storeMail(
  container: MedusaContainer,
  { key, to, message }: Mail,
): Promise<boolean> {
  const { subject, secret = false, ...content } = message
  const stored = await sql(
    container,
    `insert into outgoing_mail (id, key, recipient, subject, content, secret)
     values (:id, :key, :to, :subject, :content, :secret)
     on conflict (key) do nothing returning id`,
    {
      id: generateEntityId(undefined, "mail"),
      key,
      to: oneLine(to),
      subject: oneLine(subject),
      content: JSON.stringify(content),
      secret,
    },
  )
  return stored.length > 0
}

/** Stores the message and returns, so a slow or absent mail server holds nothing up. */
export async function queueMail(container: MedusaContainer, mail: Mail): Promise<void> {
  if (await storeMail(container, mail)) nudgeSender(container)
}

export async function findQueuedKeys(
  container: MedusaContainer,
  keys: string[],
): Promise<Set<string>> {
  const rows = await sql<{ key: string }>(
    container,
    "select key from outgoing_mail where key = any(:keys)",
    { keys },
  )
  return new Set(rows.map(({ key }) => key))
}

/** Takes back whatever has not gone to a wrong address, so that it can be written afresh. */
export async function withdrawMail(
  container: MedusaContainer,
  keys: string[],
  rightAddress: string,
): Promise<void> {
  await sql(
    container,
    "delete from outgoing_mail where key = any(:keys) and status = 'waiting' and recipient <> :rightAddress",
    { keys, rightAddress },
  )
}
