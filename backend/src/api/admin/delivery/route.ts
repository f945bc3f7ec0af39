import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { type Paged, pageQuerySchema } from "#contracts/common/paging"
import { deliverySchema } from "#contracts/delivery/inputs"
import type { DeliveryRow } from "#contracts/delivery/option"
import { addDeliveryOption, readDeliveryRows } from "#features/delivery"
import { parseOrRefuse } from "#platform/refusal"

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
