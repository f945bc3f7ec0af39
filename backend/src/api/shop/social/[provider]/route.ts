import { beginSocialSignIn } from "#features/accounts"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/social/:provider", async (req) => ({
  location: await beginSocialSignIn(req.scope, req.params.provider),
}))
