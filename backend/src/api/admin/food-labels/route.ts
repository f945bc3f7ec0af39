import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import type { LabelQueueRow } from "#contracts/labels/label-form"
import { LABEL_LISTS } from "#contracts/labels/label-form"
import { readLabelQueue } from "#features/labels"
import { parseOrRefuse } from "#platform/refusal"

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
