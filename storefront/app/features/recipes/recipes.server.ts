import type { CartChangeResult } from "#contracts/cart/cart"
import { MAX_QUERY_LENGTH } from "#contracts/common/limits"
import { MAX_PANTRY, MAX_SERVINGS, type RecipeCard } from "#contracts/recipes/recipe"
import type { RecipePage } from "#contracts/recipes/recipe-page"
import { keepGuestCart } from "~/features/cart/cart.server"
import type { Answer } from "~/lib/backend.server"
import type { Visit } from "~/lib/visit.server"

function pantryOf({ session }: Visit): string[] {
  return session.get("pantry")?.split(".") ?? []
}

/** Anything unreadable means as many as the recipe is written for. */
function servingsOf(typed: string | null | undefined): number | null {
  return Math.min(Math.max(0, Math.round(Number(typed))), MAX_SERVINGS) || null
}

export function loadRecipes({ backend }: Visit, words: string): Promise<RecipeCard[]> {
  return backend.read("GET /shop/recipes", { input: { q: words.slice(0, MAX_QUERY_LENGTH) } })
}

export function loadRecipe(
  visit: Visit,
  slug: string,
  servings: string | null,
): Promise<RecipePage> {
  const input = new URLSearchParams([
    ["servings", String(servingsOf(servings) ?? "")],
    ...pantryOf(visit).map((key) => ["have", key]),
  ])
  return visit.backend.read("GET /shop/recipes/:slug", {
    slug,
    input,
    wording: { 404: { title: "Recipe Not Found" } },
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

export async function addRecipe(
  visit: Visit,
  slug: string,
  servings: string | undefined,
): Promise<Answer<CartChangeResult>> {
  const input = { servings: servingsOf(servings), have: pantryOf(visit) }
  return keepGuestCart(
    visit,
    await visit.backend.write("POST /shop/recipes/:slug/cart", { slug, input }),
  )
}

export function savePreferences(
  { backend }: Visit,
  form: Record<string, string>,
): Promise<Answer<unknown>> {
  const cuisines = Object.keys(form).flatMap((name) => /^cuisine\.(.+)/.exec(name)?.[1] ?? [])
  return backend.write("POST /shop/recommendations", {
    input: {
      cuisines,
      mostMinutes: Number(form.mostMinutes) || null,
      hardest: form.hardest,
    },
  })
}
