import { checkLink } from "#features/accounts"
import { handle } from "#platform/handle"

// A POST that changes nothing, so that the secret stays out of the address and the logs.
export const POST = handle("POST /shop/resets/check", async (req) => {
  await checkLink(req.scope, "reset", req.input().token)
})
