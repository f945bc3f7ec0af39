import type { MedusaContainer } from "@medusajs/framework/types"
import type { Preferences } from "#contracts/recipes/recipe"
import type { PersonalDataPart } from "#features/accounts"
import { sql } from "#platform/sql"
import { keptRecipes } from "./read-recipes"

export async function rateRecipe(
  container: MedusaContainer,
  accountId: string,
  recipe: string,
  stars: number,
): Promise<void> {
  await sql(
    container,
    `insert into recipe_rating (recipe, account_id, stars) values (:recipe, :accountId, :stars)
     on conflict (recipe, account_id) do update set stars = :stars, updated_at = now()`,
    { recipe, accountId, stars },
  )
  keptRecipes.forget()
}

export async function savePreferences(
  container: MedusaContainer,
  accountId: string,
  preferences: Preferences,
): Promise<void> {
  await sql(
    container,
    "insert into cook_preference (id, content) values (:accountId, :content) on conflict (id) do update set content = excluded.content",
    { accountId, content: JSON.stringify(preferences) },
  )
}

export const cookingData: PersonalDataPart = {
  name: "cooking",
  read: async (container, { accountId }) => ({
    ratings: await sql(
      container,
      "select recipe, stars from recipe_rating where account_id = :accountId",
      { accountId },
    ),
    preferences: await sql(container, "select content from cook_preference where id = :accountId", {
      accountId,
    }),
  }),
  erase: (container, { accountId }) =>
    sql(
      container,
      "with ratings as (delete from recipe_rating where account_id = :accountId) delete from cook_preference where id = :accountId",
      { accountId },
    ),
}
