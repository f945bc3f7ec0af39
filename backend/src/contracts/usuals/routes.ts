import { type RouteMap, shape } from "../common/route"
import type { UsualsPage } from "./usual"

export const usualsRoutes = {
  "GET /shop/account/usuals": { reply: shape<UsualsPage>() },
} satisfies RouteMap
