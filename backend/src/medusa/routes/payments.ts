import { Modules } from "@medusajs/framework/utils"
import { POST as markAsPaid } from "@medusajs/medusa/api/admin/payment-collections/[id]/mark-as-paid/route"
import { POST as capture } from "@medusajs/medusa/api/admin/payments/[id]/capture/route"
import { POST as refund } from "@medusajs/medusa/api/admin/payments/[id]/refund/route"
import { toPence } from "#contracts/common/pence"
import { line } from "#contracts/common/text"
import { followOrderById, refundBareAmount, takeShopPayment } from "#features/orders"
import { invalid, parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { refetch, throughLedger } from "./through-ledger"

export const refundPayment = throughLedger("payment", refund, async (req, { orderId, asker }) => {
  const { amount, note, refund_reason_id: reasonId } = req.validatedBody
  const [reason] = reasonId
    ? await req.scope.resolve(Modules.PAYMENT).listRefundReasons({ id: reasonId })
    : []
  await refundBareAmount(req.scope, orderId, asker, {
    pence: amount === undefined ? undefined : toPence(amount),
    note: parseOrRefuse(line(1000), [reason?.label, note].filter(Boolean).join(": ")),
  })
  return { payment: await refetch(req, "payment", paramOf(req, "id")) }
})

export const capturePayment = throughLedger("payment", capture, async (req, { orderId }) => {
  const { state, progress } = await followOrderById(req.scope, orderId)
  if (!state.payment)
    throw invalid(
      `The money was not taken. ${progress.fault?.cause ?? "The hold on the card has been released"}.`,
    )
  return { payment: await refetch(req, "payment", paramOf(req, "id")) }
})

export const markCollectionPaid = throughLedger(
  "collection",
  markAsPaid,
  async (req, { change }) => {
    await change((order, container) => takeShopPayment(container, order, "other"))
    return { payment_collection: await refetch(req, "payment_collection", paramOf(req, "id")) }
  },
)
