import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { HomePage } from "#contracts/catalogue/pages"
import { homePage, productIndex } from "#features/catalogue"
import { deliveryTerms } from "#features/delivery"
import { listRecipeCards, RECIPES_IN_A_ROW } from "#features/recipes"
import { currentShop, fillSlides } from "#features/settings"
import { videoLibrary } from "#features/videos"
import { pictureRef } from "#platform/signing"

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
