import { model } from "@medusajs/framework/utils"

/** What the copies in memory must read again. Only database triggers write to it. */
export const CatalogueChange = model
  .define("catalogue_change", {
    id: model.autoincrement().primaryKey(),
    kind: model.text(),
    key: model.text().nullable(),
    transaction_id: model.text(),
  })
  .indexes([{ on: ["transaction_id"], where: null }])
