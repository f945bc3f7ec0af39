import type { MedusaContainer } from "@medusajs/framework/types"
import { invalid } from "#platform/refusal"
import { sql } from "#platform/sql"
import { readMailView } from "./read-outbox"
import { nudgeSender } from "./sender"

/** Makes an unsent message due now, with all its days of retrying ahead of it.  */
export async function retryMail(container: MedusaContainer, id: string): Promise<void> {
  const changed = await sql(
    container,
    `update outgoing_mail set status = 'waiting', due_at = now(), trying_since = now(), updated_at = now()
     where id = :id and status in ('waiting', 'failed') and content is not null returning id`,
    { id },
  )
  nudgeSender(container)
  if (changed.length > 0) return
  const { status } = await readMailView(container, id)
  throw invalid(
    status === "failed"
      ? "This e-mail is too old to send: its content has been cleared."
      : "Only an e-mail that is waiting or has failed can be tried again.",
  )
}
