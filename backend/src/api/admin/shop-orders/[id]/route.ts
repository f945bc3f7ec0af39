import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ManagedOrder } from "../../../../contracts/admin-orders"
import { orderUpdateSchema } from "../../../../contracts/admin-orders"
import { parseOrRefuse } from "../../../../lib/refusal"
import { paramOf } from "../../../../lib/requests"
import { readManagedOrder } from "../../../../queries/managed-orders"
import { updateOrder } from "../../../../workflows/orders/update-order"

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
