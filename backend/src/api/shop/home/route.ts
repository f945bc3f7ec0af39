import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { HomePage } from "#contracts/catalogue/pages"
import { pictureRef } from "#platform/signing"
import { productIndex } from "../../../features/catalogue/product-index"
import { homePage } from "../../../features/catalogue/rules/pages"
import { deliveryTerms } from "../../../features/delivery/read-options"
import { listRecipeCards, RECIPES_IN_A_ROW } from "../../../features/recipes/read-recipes"
import { currentShop } from "../../../features/settings/current-shop"
import { fillSlides } from "../../../features/settings/rules/hero-slides"
import { videoLibrary } from "../../../features/videos/library"

export async function GET(req: MedusaRequest, res: MedusaResponse<HomePage>): Promise<void> {
  const shop = currentShop()
  const library = videoLibrary()
  const slides = fillSlides(shop.settings.slides, deliveryTerms())
  res.json({
    ...homePage(productIndex),
    recipes: (await listRecipeCards(req.scope)).slice(0, RECIPES_IN_A_ROW),
    video: library.featured,
    slides: slides.map((slide) => ({ ...slide, image: pictureRef(slide.image) ?? "placeholder" })),
  })
}
