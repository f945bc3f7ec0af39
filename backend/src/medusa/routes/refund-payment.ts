import { Modules } from "@medusajs/framework/utils"
import { POST as refund } from "@medusajs/medusa/api/admin/payments/[id]/refund/route"
import { refetchPayment } from "@medusajs/medusa/api/admin/payments/helpers"
import { toPence } from "#contracts/common/pence"
import { CHECKOUT_MODULE } from "#features/checkout"
import { changeOrderMoney, refundablePence, refundOrder } from "#features/orders"
import { paramOf } from "#platform/requests"
import { paymentDataSchema } from "../providers/stripe/payment-data"

/** Takes the place of Medusa's route, so that a refund is whole pence and gets its credit note. */
export const POST: typeof refund = async (req, res) => {
  const id = paramOf(req, "id")
  const [payment] = await req.scope.resolve(Modules.PAYMENT).listPayments({ id })
  const pageId = paymentDataSchema.safeParse(payment?.data).data?.pageId
  const [checkout] = pageId
    ? await req.scope.resolve(CHECKOUT_MODULE).listCheckouts({ page_id: pageId })
    : []
  // A payment that staff recorded by hand has no invoice and nothing at Stripe.
  if (!checkout?.order_id) return refund(req, res)
  const { amount, note, refund_reason_id: reasonId } = req.validatedBody
  const by = req.auth_context.actor_id
  await changeOrderMoney(req.scope, checkout.order_id, by, async (container, order) => {
    if (!order) return
    const pence = amount === undefined ? refundablePence(order) : toPence(amount)
    await refundOrder(container, order, { pence, note, reasonId, by })
  })
  res.json({ payment: await refetchPayment(id, req.scope, req.queryConfig.fields) })
}
