import { model } from "@medusajs/framework/utils"

export const Favourite = model.define("favourite", {
  account_id: model.text().primaryKey(),
  product_id: model.text().primaryKey(),
})
