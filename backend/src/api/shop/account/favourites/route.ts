import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { favouriteSchema } from "#contracts/accounts/inputs"
import type { ProductCard } from "#contracts/catalogue/product"
import { readFavouriteIds, requireShopper, setFavourite } from "#features/accounts"
import { productIndex } from "#features/catalogue"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(req: MedusaRequest, res: MedusaResponse<ProductCard[]>): Promise<void> {
  const ids = await readFavouriteIds(req.scope, requireShopper(req).accountId)
  res.json(ids.flatMap((id) => productIndex.product(id)?.card ?? []))
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { accountId } = requireShopper(req, "Please login to save favorites")
  const { productId, wanted } = parseOrRefuse(favouriteSchema, req.body)
  await setFavourite(req.scope, accountId, productId, wanted)
  res.json({})
}
