import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ProductPage } from "#contracts/catalogue/pages"
import { notFound } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { LIVE_CATALOGUE } from "../../../../features/catalogue/live-catalogue"
import { productPage } from "../../../../features/catalogue/rules/pages"
import { recipesWith } from "../../../../features/recipes/read-recipes"
import { productVideos } from "../../../../features/videos/rules/pages"

export async function GET(req: MedusaRequest, res: MedusaResponse<ProductPage>): Promise<void> {
  const { index, library } = req.scope.resolve(LIVE_CATALOGUE)
  const entry = index.product(paramOf(req, "id"))
  if (!entry) throw notFound("Product not found")
  res.json({
    ...productPage(index, entry),
    videos: productVideos(library, entry),
    articles: library.articlesOf(entry.card),
    recipes: await recipesWith(req.scope, entry.card.slug),
  })
}
