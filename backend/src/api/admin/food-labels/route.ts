import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import type { Paged } from "../../../contracts/admin-lists"
import { searchedPageQuerySchema } from "../../../contracts/admin-lists"
import type { LabelQueueRow } from "../../../contracts/label-form"
import { LABEL_LISTS } from "../../../contracts/label-form"
import { parseOrRefuse } from "../../../lib/refusal"
import { readLabelQueue } from "../../../queries/food-labels"

const querySchema = searchedPageQuerySchema.extend({
  list: z.enum(LABEL_LISTS, `list must be ${LABEL_LISTS.join(" or ")}`).optional(),
})

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<LabelQueueRow>>,
): Promise<void> {
  const { list, ...page } = parseOrRefuse(querySchema, req.query)
  res.json(await readLabelQueue(req.scope, page, list))
}
