import { searchPosts } from "#features/community"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/forum-posts", (req) => searchPosts(req.scope, req.input()))
