import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { HomePage } from "../../../contracts/catalogue-pages"
import { homePage } from "../../../domain/catalogue/pages"
import { fillSlides } from "../../../domain/hero-slides"
import { pictureRef } from "../../../lib/signing"
import { listRecipeCards, RECIPES_IN_A_ROW } from "../../../queries/recipes"
import { deliveryTerms } from "../../../queries/shop-state"
import { LIVE_CATALOGUE } from "../../../search/live-catalogue"

export async function GET(req: MedusaRequest, res: MedusaResponse<HomePage>): Promise<void> {
  const { shop, index, library } = req.scope.resolve(LIVE_CATALOGUE)
  const slides = fillSlides(shop.settings.slides, deliveryTerms(shop))
  res.json({
    ...homePage(index),
    recipes: (await listRecipeCards(req.scope)).slice(0, RECIPES_IN_A_ROW),
    video: library.featured,
    slides: slides.map((slide) => ({ ...slide, image: pictureRef(slide.image) ?? "placeholder" })),
  })
}
