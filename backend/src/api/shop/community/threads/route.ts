import { threadFilterSchema } from "#contracts/community/thread-filter"
import { shopperOf } from "#features/accounts"
import { readForumPage, requireMember, startThread } from "#features/community"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/community/threads", (req) =>
  readForumPage(
    req.scope,
    shopperOf(req),
    threadFilterSchema.parse(Object.fromEntries(req.input())),
  ),
)

export const POST = handle("POST /shop/community/threads", async (req) => {
  const member = await requireMember(req.scope, shopperOf(req))
  return startThread(req.scope, member, req.input())
})
