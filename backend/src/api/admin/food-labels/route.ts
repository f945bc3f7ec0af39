import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "../../../contracts/admin-lists"
import { searchedPageQuerySchema } from "../../../contracts/admin-lists"
import type { LabelQueueRow } from "../../../contracts/label-form"
import { parseOrRefuse } from "../../../lib/refusal"
import { readLabelQueue } from "../../../queries/food-labels"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<LabelQueueRow>>,
): Promise<void> {
  res.json(await readLabelQueue(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}
