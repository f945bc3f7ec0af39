import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ProductPage } from "#contracts/catalogue/pages"
import { notFound } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { articlesOf } from "../../../../features/articles/product-articles"
import { productIndex } from "../../../../features/catalogue/product-index"
import { productPage } from "../../../../features/catalogue/rules/pages"
import { recipesWith } from "../../../../features/recipes/read-recipes"
import { videoLibrary } from "../../../../features/videos/library"
import { productVideos } from "../../../../features/videos/rules/pages"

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
