import { model } from "@medusajs/framework/utils"

/** A secret key that can send a till's sales, and do nothing else. */
export const TillKey = model.define("till_key", {
  key_id: model.text().primaryKey(),
})
