import { Modules } from "@medusajs/framework/utils"
import { POST as ship } from "@medusajs/medusa/api/admin/orders/[id]/fulfillments/[fulfillment_id]/shipments/route"
import { paramOf } from "#platform/requests"

/** Medusa tells only an event that "Send notification" was off, and our e-mails follow what is stored. */
export const POST: typeof ship = async (req, res) => {
  const fulfilments = req.scope.resolve(Modules.FULFILLMENT)
  const [parcel] = await fulfilments.listFulfillments({ id: paramOf(req, "fulfillment_id") })
  if (parcel && !parcel.shipped_at) {
    const metadata = {
      ...parcel.metadata,
      no_notification: Boolean(req.validatedBody.no_notification),
    }
    await fulfilments.updateFulfillment(parcel.id, { metadata })
  }
  await ship(req, res)
}
