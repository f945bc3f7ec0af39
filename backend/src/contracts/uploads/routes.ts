import { type RouteMap, shape } from "../common/route"
import type { StoredUpload } from "./upload"

export const uploadsRoutes = {
  "GET /admin/files/:key": { givesFile: true },
  "GET /shop/uploads/:key": { reply: shape<StoredUpload>() },
} satisfies RouteMap
