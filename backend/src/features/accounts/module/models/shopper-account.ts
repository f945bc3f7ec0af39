import { model } from "@medusajs/framework/utils"

/** What the shop knows of a Medusa customer who can sign in. It has that customer's id. */
export const ShopperAccount = model.define("shopper_account", {
  id: model.text().primaryKey(),
  email: model.text(),
  verified_at: model.dateTime().nullable(),
  /** Staff get an account apart, so that registering their address shares nothing with them. */
  staff_id: model.text().nullable(),
  cart_id: model.text(),
})
