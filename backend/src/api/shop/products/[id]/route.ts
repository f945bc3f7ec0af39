import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ProductPage } from "../../../../contracts/catalogue-pages"
import { productPage } from "../../../../domain/catalogue/pages"
import { productVideos } from "../../../../domain/library/pages"
import { notFound } from "../../../../lib/refusal"
import { paramOf } from "../../../../lib/requests"
import { recipesWith } from "../../../../queries/recipes"
import { LIVE_CATALOGUE } from "../../../../search/live-catalogue"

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
