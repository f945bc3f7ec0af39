import { model } from "@medusajs/framework/utils"

/** What staff have said of an order's parcels, and whether those have been in a label file. */
export const Consignment = model.define("consignment", {
  order_id: model.text().primaryKey(),
  /** From 1. The rest of an order that was partly sent is the next. */
  shipment: model.number().primaryKey(),
  /** Each parcel's grams, with how many units were to be sent when they were weighed. */
  weighed: model.json().nullable(),
  size: model.text().nullable(),
  filed_at: model.dateTime().nullable(),
  /** Of the press that asked for that file. */
  filed_key: model.text().nullable(),
})
