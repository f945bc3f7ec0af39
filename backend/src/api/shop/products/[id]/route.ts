import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ProductPage } from "#contracts/catalogue/pages"
import { articlesOf } from "#features/articles"
import { productIndex, productPage } from "#features/catalogue"
import { recipesWith } from "#features/recipes"
import { productVideos, videoLibrary } from "#features/videos"
import { notFound } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<ProductPage>): Promise<void> {
  const library = videoLibrary()
  const entry = productIndex.product(paramOf(req, "id"))
  if (!entry) throw notFound("Product not found")
  res.json({
    ...productPage(productIndex, entry),
    videos: productVideos(library, entry),
    articles: articlesOf(entry.card),
    recipes: await recipesWith(req.scope, entry.card.slug),
  })
}
