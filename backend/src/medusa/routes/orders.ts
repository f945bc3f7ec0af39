import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { POST as cancelRoute } from "@medusajs/medusa/api/admin/orders/[id]/cancel/route"
import { POST as update } from "@medusajs/medusa/api/admin/orders/[id]/route"
import type { AddressDetails } from "#contracts/checkout/details"
import { cancel, convertMedusaDraft, correctOrder, isDispatched } from "#features/orders"
import { invalid } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { fromMedusaAddress, toMedusaAddress } from "../rules/address"
import { refetch, throughLedger } from "./through-ledger"

export const cancelOrder = throughLedger("order", cancelRoute, async (req, { orderId, change }) => {
  await change((order) => {
    if (isDispatched(order) && !order.state.cancelled)
      throw invalid(
        "This order has been dispatched. Choose Cancelled under Order Details, and say what came back.",
      )
    cancel(order, "staff")
  })
  return { order: await refetch(req, "order", orderId) }
})

type SentAddress = Parameters<typeof fromMedusaAddress>[0]

function over(held: AddressDetails, sent: SentAddress | undefined): AddressDetails | undefined {
  if (sent?.country_code && sent.country_code.toLowerCase() !== "gb")
    throw invalid("Country code cannot be changed")
  return sent && fromMedusaAddress({ ...toMedusaAddress(held), ...sent })
}

/** The ledger takes the e-mail and addresses, and Medusa's own route then keeps whatever else was sent. */
export const editOrder = throughLedger("order", update, async (req, { orderId, change }, res) => {
  const { email, shipping_address: address, ...others } = req.validatedBody
  if (email || address || others.billing_address)
    await change((order, container) => {
      const { contact } = order.head
      const correction = {
        email,
        address: over(contact, address),
        billing: over(contact, others.billing_address),
      }
      return correctOrder(container, order, correction)
    })
  if (Object.keys(others).length === 0) return { order: await refetch(req, "order", orderId) }
  req.validatedBody = others
  await update(req, res)
})

export async function convertDraft(
  req: AuthenticatedMedusaRequest,
  res: MedusaResponse,
): Promise<void> {
  const id = paramOf(req, "id")
  await convertMedusaDraft(req.scope, id, req.auth_context.actor_id)
  res.json({ order: await refetch(req, "order", id) })
}
