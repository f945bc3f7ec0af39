import { z } from "zod"
import { searchedPageQuerySchema } from "../common/paging"
import { LABEL_LISTS } from "./label-form"

export const labelQueueSchema = searchedPageQuerySchema.extend({
  list: z.enum(LABEL_LISTS, `list must be ${LABEL_LISTS.join(" or ")}`).optional(),
})
