export { addRecipe } from "./add-recipe"
export { cookingData, rateRecipe, savePreferences } from "./cook-choices"
export {
  findRecipe,
  listRecipeCards,
  listRecipes,
  RECIPES_IN_A_ROW,
  recipesWith,
} from "./read-recipes"
export { readRecipePage } from "./recipe-page"
export { readRecommendations } from "./recommendations"
export { BARE_KITCHEN, planShopping } from "./rules/shopping-list"
