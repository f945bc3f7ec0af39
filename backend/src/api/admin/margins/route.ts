import { readMargins } from "#features/buying"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/margins", (req) => readMargins(req.scope, req.input()))
