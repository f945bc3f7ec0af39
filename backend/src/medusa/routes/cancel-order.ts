import { POST as cancel } from "@medusajs/medusa/api/admin/orders/[id]/cancel/route"
import { paramOf } from "#platform/requests"
import { refundBeforeCancelling } from "../../features/orders/cancel-order"
import { changeOrderMoney } from "../../features/orders/refund-order"

/** Takes the place of Medusa's route, and ends by running it. */
export const POST: typeof cancel = (req, res) =>
  changeOrderMoney(req.scope, paramOf(req, "id"), req.auth_context.actor_id, async (order) => {
    if (order) await refundBeforeCancelling(req.scope, order, req.auth_context.actor_id)
    await cancel(req, res)
  })
