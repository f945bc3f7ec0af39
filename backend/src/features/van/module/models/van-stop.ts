import { model } from "@medusajs/framework/utils"

/** What staff have said of an order that goes by van. It holds nothing about the shopper. */
export const VanStop = model.define("van_stop", {
  order_id: model.text().primaryKey(),
  /** Its place in the run, which lapses when it leaves this slot. */
  position: model.number().nullable(),
  slot_id: model.text().nullable(),
  /** By temperature. */
  bags: model.json().nullable(),
})
