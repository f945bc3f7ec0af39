import type { MedusaContainer } from "@medusajs/framework/types"
import { MAIL_CONTENT_DAYS } from "#contracts/mail/message"
import { sql } from "#platform/sql"

export async function clearOldMail(container: MedusaContainer): Promise<void> {
  await sql(
    container,
    `update outgoing_mail set content = null, updated_at = now()
     where content is not null and status <> 'waiting'
       and created_at < now() - interval '${MAIL_CONTENT_DAYS} days'`,
  )
}
