import { readAccountPage, requireShopper, saveProfile } from "#features/accounts"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/account", (req) =>
  readAccountPage(req.scope, requireShopper(req)),
)

export const POST = handle("POST /shop/account", (req) =>
  saveProfile(req.scope, requireShopper(req).accountId, req.input()),
)
