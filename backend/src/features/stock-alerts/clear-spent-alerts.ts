import type { MedusaContainer } from "@medusajs/framework/types"
import { PACKS } from "#medusa/tables/views"
import { sql } from "#platform/sql"
import { MAIL_KEY } from "./send-alerts"

// The outbox's copy outlasts the days of retrying, so that staff can see what failed.
const CLEAR = `
  delete from stock_alert where expires_at < now()
    or not exists (select from ${PACKS} v where v.id = pack_id and not v.deleted);
  delete from outgoing_mail where starts_with(key, '${MAIL_KEY}:') and status <> 'waiting'
    and created_at < now() - interval '7 days'`

/** Forgets each address that has been used, has waited its time, or waits for a deleted pack. */
export async function clearSpentAlerts(container: MedusaContainer): Promise<void> {
  await sql(container, CLEAR)
}
