import { requireShopper } from "#features/accounts"
import { catalogueOf } from "#features/catalogue"
import { profileOf } from "#features/labels"
import { readHabits, usualsPage } from "#features/usuals"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/account/usuals", async (req) => {
  const habits = await readHabits(req.scope, requireShopper(req))
  return usualsPage(catalogueOf(req.scope), habits, profileOf(req))
})
