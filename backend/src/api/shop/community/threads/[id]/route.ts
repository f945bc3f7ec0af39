import { shopperOf } from "#features/accounts"
import { readThreadPage } from "#features/community"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/community/threads/:id", (req) => {
  const { page } = req.input()
  return readThreadPage(req.scope, shopperOf(req), req.params.id, page)
})
