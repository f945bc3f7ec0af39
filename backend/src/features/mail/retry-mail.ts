import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"
import { nudgeSender } from "./sender"

/** Makes an unsent message due now, with all its days of retrying ahead of it. False if it is not one. */
export async function retryMail(container: MedusaContainer, id: string): Promise<boolean> {
  const changed = await sql(
    container,
    `update outgoing_mail set status = 'waiting', due_at = now(), trying_since = now(), updated_at = now()
     where id = :id and status in ('waiting', 'failed') and content is not null returning id`,
    { id },
  )
  nudgeSender(container)
  return changed.length > 0
}
