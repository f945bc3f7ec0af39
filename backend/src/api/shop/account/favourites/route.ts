import { readFavouriteIds, requireShopper, setFavourite } from "#features/accounts"
import { catalogueOf } from "#features/catalogue"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/account/favourites", async (req) => {
  const ids = await readFavouriteIds(req.scope, requireShopper(req).accountId)
  return ids.flatMap((id) => catalogueOf(req.scope).product(id)?.card ?? [])
})

export const POST = handle("POST /shop/account/favourites", async (req) => {
  const { accountId } = requireShopper(req, "Please login to save favorites")
  const { productId, wanted } = req.input()
  await setFavourite(req.scope, accountId, productId, wanted)
})
