import { model } from "@medusajs/framework/utils"

/** A running total, which a trigger on orders keeps. */
export const UnitsSold = model.define("units_sold", {
  product_id: model.text().primaryKey(),
  units: model.number(),
})

/** What each order has added to that total, so that a change can take it off again. */
export const UnitsInOrder = model.define("units_in_order", {
  order_id: model.text().primaryKey(),
  product_id: model.text().primaryKey(),
  units: model.number(),
})
