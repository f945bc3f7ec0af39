import type {
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
  MiddlewareRoute,
} from "@medusajs/framework/http"
import { channelIslandAt } from "#contracts/delivery/postcode"
import { readPlacedOrder } from "#medusa/tables/placed-order"
import { invalid } from "#platform/refusal"
import { paramOf } from "#platform/requests"

async function keepVatOfAddress(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const body = req.validatedBody as { shipping_address?: { postal_code?: string | null } }
  const postcode = body.shipping_address?.postal_code
  const order = postcode ? await readPlacedOrder(req.scope, paramOf(req, "id")) : null
  if (!postcode || !order) return next()
  const { breakdown, delivery, details } = order.snapshot
  const crosses = !channelIslandAt(postcode) !== !channelIslandAt(details.postcode)
  if (!crosses || delivery.collection || breakdown.untaxed === "unregistered") return next()
  throw invalid(
    "Moving an order between the UK and the Channel Islands changes its VAT, so it would not agree with its invoice. Cancel it, and ask for a new order.",
  )
}

/** Medusa's screen lets staff correct an address, and leaves the order's tax as it was. */
export const exportAddressGuard: MiddlewareRoute = {
  matcher: "/admin/orders/:id",
  methods: ["POST"],
  middlewares: [keepVatOfAddress],
}
