import { model } from "@medusajs/framework/utils"

/** The id is the account's. */
export const CookPreference = model.define("cook_preference", {
  id: model.text().primaryKey(),
  content: model.json(),
})
