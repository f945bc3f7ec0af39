import { model } from "@medusajs/framework/utils"

/** Keeps a place for the moments until the checkout or the order that will hold it is stored. */
export const SlotHold = model.define("slot_hold", {
  id: model.text().primaryKey(),
  sale_id: model.text(),
  option_id: model.text(),
  slot: model.json(),
})
