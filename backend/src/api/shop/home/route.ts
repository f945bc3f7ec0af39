import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { HomePage } from "#contracts/catalogue/pages"
import { pictureRef } from "#platform/signing"
import { LIVE_CATALOGUE } from "../../../features/catalogue/live-catalogue"
import { homePage } from "../../../features/catalogue/rules/pages"
import { listRecipeCards, RECIPES_IN_A_ROW } from "../../../features/recipes/read-recipes"
import { fillSlides } from "../../../features/settings/rules/hero-slides"
import { deliveryTerms } from "../../../features/settings/shop-state"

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
