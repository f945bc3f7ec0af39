import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ManagedOrder } from "#contracts/orders/managed-order"
import { shortPickSchema } from "#contracts/orders/managed-order"
import { readManagedOrder, refundShortPick } from "#features/orders"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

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
