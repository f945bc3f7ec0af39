import type { MedusaContainer } from "@medusajs/framework/types"
import type { CartChangeResult } from "#contracts/cart/cart"
import type { RecipeWishes } from "#contracts/recipes/recipe"
import { changeCart } from "#features/cart"
import { inWords } from "#features/labels"
import type { ListedRecipe } from "./read-recipes"
import { planForCart } from "./recipe-page"

// The oldest claims lapse, which at worst means a pack too few for a recipe added long ago.
const MOST_CLAIMS = 1000

/** One write, planned under the cart's lock, so that a double press adds the recipe once. */
export function addRecipe(
  container: MedusaContainer,
  cartId: string | null,
  recipe: ListedRecipe,
  wishes: RecipeWishes,
): Promise<CartChangeResult> {
  return changeCart(container, cartId, (cart) => {
    const { items, leftOut, claims } = planForCart(container, recipe, cart, wishes)
    return {
      changes: items.flatMap(({ packs }) =>
        packs.map(({ packId, quantity }) => ({ action: "add" as const, packId, quantity })),
      ),
      choices: { ...cart.choices, recipeNeeds: claims.slice(-MOST_CLAIMS) },
      refusals: [
        ...(leftOut.length > 0
          ? [`We left out ${inWords(leftOut.map(({ name }) => name))} for your allergens.`]
          : []),
        ...items.flatMap(({ status, orderLimit, product: { name } }) => {
          if (orderLimit)
            return `${name} is limited to ${orderLimit} per order, which is less than the recipe needs.`
          if (status === "outOfStock") return `${name} is out of stock.`
          return status === "short"
            ? `We do not have enough ${name}, so we added what there is.`
            : []
        }),
      ],
    }
  })
}
