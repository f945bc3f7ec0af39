import { MedusaService, Module } from "@medusajs/framework/utils"
import { CookPreference } from "./models/cook-preference"
import { RecipeRating } from "./models/recipe-rating"

export const RECIPES_MODULE = "recipes"

/** What cooks say about recipes. The recipes themselves are files in content/. */
export class RecipesService extends MedusaService({ CookPreference, RecipeRating }) {}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [RECIPES_MODULE]: RecipesService
  }
}

export default Module(RECIPES_MODULE, { service: RecipesService })
