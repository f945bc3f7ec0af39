import { type RouteMap, shape } from "../common/route"
import { type ImportJob, importQuerySchema, type ImportSummary } from "./job"

export const importRoutes = {
  "GET /admin/catalogue/export": { givesFile: true },
  "GET /admin/catalogue/import": { reply: shape<{ job: ImportJob | null }>() },
  "POST /admin/catalogue/import": {
    input: importQuerySchema,
    reply: shape<{ job: ImportJob | null }>(),
    takesFile: true,
  },
  "POST /admin/catalogue/preview": {
    input: importQuerySchema,
    reply: shape<ImportSummary>(),
    takesFile: true,
  },
  "POST /shop/catalogue/import": { input: importQuerySchema, takesFile: true, givesFile: true },
} satisfies RouteMap
