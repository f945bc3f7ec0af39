import { searchReviews } from "#features/reviews"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/reviews", (req) => searchReviews(req.scope, req.input()))
