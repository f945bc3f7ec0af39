import { POST as cancel } from "@medusajs/medusa/api/admin/orders/[id]/cancel/route"
import { changeOrderMoney, refundBeforeCancelling } from "#features/orders"
import { paramOf } from "#platform/requests"

/** Takes the place of Medusa's route, and ends by running it. */
export const POST: typeof cancel = (req, res) =>
  changeOrderMoney(
    req.scope,
    paramOf(req, "id"),
    req.auth_context.actor_id,
    async (container, order) => {
      if (order) await refundBeforeCancelling(container, order, req.auth_context.actor_id)
      await cancel(req, res)
    },
  )
