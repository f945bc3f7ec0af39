import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { deliverySchema } from "#contracts/delivery/inputs"
import type { DeliveryRow } from "#contracts/delivery/option"
import { changeDeliveryOption, deleteDeliveryOption } from "#features/delivery"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse<DeliveryRow>): Promise<void> {
  const change = parseOrRefuse(deliverySchema.partial(), req.body)
  res.json(await changeDeliveryOption(req.scope, paramOf(req, "id"), change))
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await deleteDeliveryOption(req.scope, paramOf(req, "id"))
  res.json({})
}
