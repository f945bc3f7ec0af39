import { readShortDates } from "#features/short-dates"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/short-dates", (req) => readShortDates(req.scope, req.input()))
