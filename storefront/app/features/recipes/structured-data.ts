import { pictureUrl } from "#contracts/common/pictures"
import type { Block, Inline } from "#contracts/content/rich-text"
import type { RecipePage } from "#contracts/recipes/recipe-page"
import type { RootData } from "~/lib/root-data"

function wordsOf(nodes: (Block | Inline)[]): string {
  return nodes
    .map((node) =>
      "value" in node ? node.value : "children" in node ? wordsOf(node.children) : " ",
    )
    .join("")
}

export function recipeData(
  { origin, shop }: RootData,
  { recipe, body, ingredients, servings, ...page }: RecipePage,
): object {
  const method = body.filter((block) => block.type === "list").find(({ start }) => start !== null)
  return {
    "@type": "Recipe",
    name: recipe.title,
    description: recipe.summary,
    image: origin + pictureUrl(recipe.picture, 1200),
    author: { "@type": "Organization", name: shop.name },
    datePublished: page.date,
    recipeCuisine: recipe.cuisine,
    recipeYield: String(servings),
    prepTime: `PT${page.prepMinutes}M`,
    cookTime: `PT${page.cookMinutes}M`,
    totalTime: `PT${recipe.minutes}M`,
    recipeIngredient: ingredients.flatMap((line) => ("text" in line ? line.text : [])),
    recipeInstructions: method?.items.map((step) => ({
      "@type": "HowToStep",
      text: wordsOf(step),
    })),
    aggregateRating: recipe.rating
      ? {
          "@type": "AggregateRating",
          ratingValue: recipe.rating.average,
          ratingCount: recipe.rating.count,
        }
      : undefined,
  }
}
