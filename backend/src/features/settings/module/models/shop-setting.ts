import { model } from "@medusajs/framework/utils"

/** One named setting. The value is wrapped, because a JSON column holds only objects. */
export const ShopSetting = model.define("shop_setting", {
  id: model.text().primaryKey(),
  content: model.json(),
})
