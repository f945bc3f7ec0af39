import { model } from "@medusajs/framework/utils"

/** Not in the variant's metadata, which the storefront's index and Medusa's store API both read. */
export const PackDetail = model.define("pack_detail", {
  pack_id: model.text().primaryKey(),
  supplier: model.text().default(""),
  /** Of one, before VAT. */
  cost_pence: model.number().nullable(),
  shelf: model.text().default(""),
})
