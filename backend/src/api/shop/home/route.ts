import { shopperOf } from "#features/accounts"
import { catalogueOf, homePage } from "#features/catalogue"
import { deliveryTerms } from "#features/delivery"
import { profileOf } from "#features/labels"
import { listRecipeCards, RECIPES_IN_A_ROW } from "#features/recipes"
import { currentShop, fillSlides } from "#features/settings"
import { leadingUsuals, readHabits } from "#features/usuals"
import { videoLibrary } from "#features/videos"
import { handle } from "#platform/handle"
import { pictureRef } from "#platform/signing"

export const GET = handle("GET /shop/home", async (req) => {
  const shop = currentShop()
  const library = videoLibrary()
  const slides = fillSlides(shop.settings.slides, deliveryTerms())
  const index = catalogueOf(req.scope)
  return {
    ...homePage(index),
    usuals: leadingUsuals(index, await readHabits(req.scope, shopperOf(req)), profileOf(req)),
    recipes: (await listRecipeCards(req.scope)).slice(0, RECIPES_IN_A_ROW),
    video: library.featured,
    slides: slides.map((slide) => ({ ...slide, image: pictureRef(slide.image) ?? "placeholder" })),
  }
})
