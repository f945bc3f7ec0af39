import { readReorder } from "#features/buying"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/reorder", (req) => readReorder(req.scope, req.input()))
