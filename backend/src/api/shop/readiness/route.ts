import { readReadiness } from "#features/setup"
import { handle } from "#platform/handle"

/** For `npm run doctor`. */
export const GET = handle("GET /shop/readiness", (req) => readReadiness(req.scope))
