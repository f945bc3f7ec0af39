import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ManagedOrder } from "#contracts/orders/managed-order"
import { orderUpdateSchema } from "#contracts/orders/managed-order"
import { readManagedOrder, updateOrder } from "#features/orders"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function GET(
  req: AuthenticatedMedusaRequest,
  res: MedusaResponse<ManagedOrder>,
): Promise<void> {
  res.json(await readManagedOrder(req.scope, paramOf(req, "id")))
}

export async function POST(
  req: AuthenticatedMedusaRequest,
  res: MedusaResponse<ManagedOrder>,
): Promise<void> {
  const update = parseOrRefuse(orderUpdateSchema, req.body)
  await updateOrder(req.scope, paramOf(req, "id"), update, req.auth_context.actor_id)
  await GET(req, res)
}
