import { type RouteMap, shape } from "../common/route"
import type { Frame } from "./frame"
import type { Setting } from "./inputs"

export const settingsRoutes = {
  "GET /admin/shop-settings/:name": { reply: shape<Setting>() },
  "POST /admin/shop-settings/:name": { input: shape<Setting>(), reply: shape<Setting>() },
  "GET /shop/frame": { reply: shape<Frame>() },
} satisfies RouteMap
