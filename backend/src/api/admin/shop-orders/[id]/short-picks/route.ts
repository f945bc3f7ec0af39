import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ManagedOrder } from "../../../../../contracts/admin-orders"
import { shortPickSchema } from "../../../../../contracts/admin-orders"
import { parseOrRefuse } from "../../../../../lib/refusal"
import { paramOf } from "../../../../../lib/requests"
import { readManagedOrder } from "../../../../../queries/managed-orders"
import { refundShortPick } from "../../../../../workflows/orders/short-pick"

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
