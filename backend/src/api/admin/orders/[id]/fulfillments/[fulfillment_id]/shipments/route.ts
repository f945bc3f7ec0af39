import { POST as ship } from "@medusajs/medusa/api/admin/orders/[id]/fulfillments/[fulfillment_id]/shipments/route"
import { paramOf } from "#platform/requests"
import { sql } from "#platform/sql"

/** Medusa tells only an event that "Send notification" was off, and our e-mails follow what is stored. */
export const POST: typeof ship = async (req, res) => {
  await sql(
    req.scope,
    `update fulfillment set metadata = coalesce(metadata, '{}') || jsonb_build_object('no_notification', cast(:quiet as boolean))
     where id = :id and shipped_at is null`,
    { id: paramOf(req, "fulfillment_id"), quiet: Boolean(req.validatedBody.no_notification) },
  )
  await ship(req, res)
}
