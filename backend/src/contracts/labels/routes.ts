import type { Paged } from "../common/paging"
import { type RouteMap, shape } from "../common/route"
import { labelQueueSchema } from "./inputs"
import type { EditedLabel, LabelForm, LabelQueueRow } from "./label-form"

export const labelsRoutes = {
  "GET /admin/food-labels": { input: labelQueueSchema, reply: shape<Paged<LabelQueueRow>>() },
  "GET /admin/food-labels/:id": { reply: shape<EditedLabel>() },
  "POST /admin/food-labels/:id": { input: shape<LabelForm>(), reply: shape<EditedLabel>() },
  "GET /admin/food-labels/:id/next": { reply: shape<{ id: string | null }>() },
} satisfies RouteMap
