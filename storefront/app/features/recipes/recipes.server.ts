import type { CartChangeResult } from "#contracts/cart/cart"
import { MAX_QUERY_LENGTH } from "#contracts/common/limits"
import type { RecipeCard, Recommendations } from "#contracts/recipes/recipe"
import { MAX_PANTRY, MAX_SERVINGS } from "#contracts/recipes/recipe"
import type { RecipePage } from "#contracts/recipes/recipe-page"
import { changeCart } from "~/features/cart/cart.server"
import type { Answer } from "~/lib/backend.server"
import { path } from "~/lib/backend.server"
import { withQuery } from "~/lib/paths"
import type { Visit } from "~/lib/visit.server"

function pantryOf({ session }: Visit): string[] {
  return session.get("pantry")?.split(".") ?? []
}

/** Anything unreadable means as many as the recipe is written for. */
function servingsOf(typed: string | null | undefined): number | null {
  return Math.min(Math.max(0, Math.round(Number(typed))), MAX_SERVINGS) || null
}

export function loadRecipes({ backend }: Visit, words: string): Promise<RecipeCard[]> {
  return backend.read(path`recipes?q=${words.slice(0, MAX_QUERY_LENGTH)}`)
}

export function loadRecipe(
  visit: Visit,
  slug: string,
  servings: string | null,
): Promise<RecipePage> {
  const params = new URLSearchParams([
    ["servings", String(servingsOf(servings) ?? "")],
    ...pantryOf(visit).map((key) => ["have", key]),
  ])
  return visit.backend.read(withQuery(path`recipes/${slug}`, params), {
    404: { title: "Recipe Not Found" },
  })
}

/** `shown` lists the form's boxes, and each ticked one comes as `have.KEY`. */
export function rememberPantry(visit: Visit, form: Record<string, string>): void {
  const shown: string[] = form.shown?.match(/\w{6}/g) ?? []
  const pantry = [
    ...pantryOf(visit).filter((key) => !shown.includes(key)),
    ...shown.filter((key) => `have.${key}` in form),
  ]
  if (pantry.length) visit.session.set("pantry", pantry.slice(-MAX_PANTRY).join("."))
  else visit.session.unset("pantry")
}

export function addRecipe(
  visit: Visit,
  slug: string,
  servings: string | undefined,
): Promise<Answer<CartChangeResult>> {
  return changeCart(visit, path`recipes/${slug}/cart`, {
    servings: servingsOf(servings),
    have: pantryOf(visit),
  })
}

export function rateRecipe(
  { backend }: Visit,
  slug: string,
  stars: string | undefined,
): Promise<Answer<unknown>> {
  return backend.write(path`recipes/${slug}/rating`, { stars: Number(stars) })
}

export function loadRecommendations({ backend }: Visit): Promise<Recommendations> {
  return backend.read("recommendations")
}

export function savePreferences(
  { backend }: Visit,
  form: Record<string, string>,
): Promise<Answer<unknown>> {
  const cuisines = Object.keys(form).flatMap((name) => /^cuisine\.(.+)/.exec(name)?.[1] ?? [])
  return backend.write("recommendations", {
    cuisines,
    mostMinutes: Number(form.mostMinutes) || null,
    hardest: form.hardest,
  })
}
