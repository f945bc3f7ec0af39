import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { DeliveryRow } from "#contracts/delivery/option"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import {
  changeDeliveryOption,
  deleteDeliveryOption,
} from "../../../../features/delivery/change-options"
import { deliverySchema } from "../../../../features/delivery/delivery-input"

export async function POST(req: MedusaRequest, res: MedusaResponse<DeliveryRow>): Promise<void> {
  const change = parseOrRefuse(deliverySchema.partial(), req.body)
  res.json(await changeDeliveryOption(req.scope, paramOf(req, "id"), change))
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await deleteDeliveryOption(req.scope, paramOf(req, "id"))
  res.json({})
}
