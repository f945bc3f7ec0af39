import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ManagedOrder } from "#contracts/orders/managed-order"
import { shortPickSchema } from "#contracts/orders/managed-order"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { readManagedOrder } from "../../../../../features/orders/managed-orders"
import { refundShortPick } from "../../../../../features/orders/short-pick"

export async function POST(
  req: AuthenticatedMedusaRequest,
  res: MedusaResponse<ManagedOrder>,
): Promise<void> {
  const id = paramOf(req, "id")
  await refundShortPick(
    req.scope,
    id,
    parseOrRefuse(shortPickSchema, req.body),
    req.auth_context.actor_id,
  )
  res.json(await readManagedOrder(req.scope, id))
}
