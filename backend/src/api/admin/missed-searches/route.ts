import { dismissMissedSearch, listMissedSearches } from "#features/search"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/missed-searches", (req) =>
  listMissedSearches(req.scope, req.input()),
)

/** The words come in the query, because a search such as ".." cannot be part of a path. */
export const DELETE = handle("DELETE /admin/missed-searches", (req) =>
  dismissMissedSearch(req.scope, req.input().words),
)
