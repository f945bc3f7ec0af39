import { endLogin, loginIdOf } from "#features/accounts"
import { handle } from "#platform/handle"

/** The storefront passes on the dashboard's cookie, so that session ends too. */
export const POST = handle("POST /shop/logins/end", async (req) => {
  await endLogin(req.scope, loginIdOf(req))
  await new Promise((ended) => (req.session as { destroy: (then: unknown) => void }).destroy(ended))
})
