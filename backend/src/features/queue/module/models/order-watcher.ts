import { model } from "@medusajs/framework/utils"

/** A member of staff who is e-mailed each order that is placed after this row was made. */
export const OrderWatcher = model.define("order_watcher", {
  user_id: model.text().primaryKey(),
})
