import { model } from "@medusajs/framework/utils"

/** A code beside the variant's own: its case's, or one from other packaging. */
export const ExtraBarcode = model
  .define("extra_barcode", {
    /** The code without its leading zeros. */
    key: model.text().primaryKey(),
    code: model.text(),
    pack_id: model.text(),
    units: model.number(),
  })
  .indexes([{ on: ["pack_id"], where: null }])
