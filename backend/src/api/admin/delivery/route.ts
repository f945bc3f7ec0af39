import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "../../../contracts/admin-lists"
import { pageQuerySchema } from "../../../contracts/admin-lists"
import type { DeliveryRow } from "../../../contracts/delivery"
import { parseOrRefuse } from "../../../lib/refusal"
import { readDeliveryRows } from "../../../queries/delivery-options"
import { addDeliveryOption } from "../../../workflows/delivery/change-options"
import { deliverySchema } from "../../../workflows/delivery/delivery-input"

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
