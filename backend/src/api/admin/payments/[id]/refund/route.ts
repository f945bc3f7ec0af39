import { POST as refund } from "@medusajs/medusa/api/admin/payments/[id]/refund/route"
import { refetchPayment } from "@medusajs/medusa/api/admin/payments/helpers"
import { toPence } from "#contracts/common/pence"
import { paramOf } from "#platform/requests"
import { sql } from "#platform/sql"
import {
  changeOrderMoney,
  refundablePence,
  refundOrder,
} from "../../../../../features/orders/refund-order"

/** Takes the place of Medusa's route, so that a refund is whole pence and gets its credit note. */
export const POST: typeof refund = async (req, res) => {
  const id = paramOf(req, "id")
  const [found] = await sql<{ orderId: string }>(
    req.scope,
    `select order_id as "orderId" from checkout
     where page_id = (select data ->> 'pageId' from payment where id = :id) and order_id is not null`,
    { id },
  )
  // A payment that staff recorded by hand has no invoice and nothing at Stripe.
  if (!found) return refund(req, res)
  const { amount, note, refund_reason_id: reasonId } = req.validatedBody
  const by = req.auth_context.actor_id
  await changeOrderMoney(req.scope, found.orderId, by, async (order) => {
    if (!order) return
    const pence = amount === undefined ? refundablePence(order) : toPence(amount)
    await refundOrder(req.scope, order, { pence, note, reasonId, by })
  })
  res.json({ payment: await refetchPayment(id, req.scope, req.queryConfig.fields) })
}
