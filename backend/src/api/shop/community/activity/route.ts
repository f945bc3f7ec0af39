import { readCommunityActivity } from "#features/community"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/community/activity", (req) => readCommunityActivity(req.scope))
