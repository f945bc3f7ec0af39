import { searchStock } from "#medusa/tables/stock-rows"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/stock", (req) => searchStock(req.scope, req.input()))
