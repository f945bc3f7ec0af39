import { model } from "@medusajs/framework/utils"

export const RecipeRating = model.define("recipe_rating", {
  recipe: model.text().primaryKey(),
  account_id: model.text().primaryKey(),
  stars: model.number(),
})
