import { shopperOf } from "#features/accounts"
import { catalogueOf } from "#features/catalogue"
import { profileOf } from "#features/labels"
import { matchList } from "#features/shopping-list"
import { readHabits } from "#features/usuals"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/shopping-list", async (req) => {
  const { text } = req.input()
  const habits = await readHabits(req.scope, shopperOf(req))
  return matchList(text, { index: catalogueOf(req.scope), habits, profile: profileOf(req) })
})
