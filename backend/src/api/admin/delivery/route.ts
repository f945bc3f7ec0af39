import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { pageQuerySchema } from "#contracts/common/paging"
import type { DeliveryRow } from "#contracts/delivery/option"
import { parseOrRefuse } from "#platform/refusal"
import { addDeliveryOption } from "../../../features/delivery/change-options"
import { deliverySchema } from "../../../features/delivery/delivery-input"
import { readDeliveryRows } from "../../../features/delivery/read-options"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<DeliveryRow>>,
): Promise<void> {
  const { limit, offset } = parseOrRefuse(pageQuerySchema, req.query)
  const rows = await readDeliveryRows(req.scope)
  res.json({ rows: rows.slice(offset, offset + limit), count: rows.length })
}

export async function POST(req: MedusaRequest, res: MedusaResponse<DeliveryRow>): Promise<void> {
  res.json(await addDeliveryOption(req.scope, parseOrRefuse(deliverySchema, req.body)))
}
