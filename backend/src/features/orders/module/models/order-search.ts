import { model } from "@medusajs/framework/utils"

/** What an order is found by. Apart from its record, whose rows are too wide to read through quickly. */
export const OrderSearch = model
  .define("order_search", {
    order_id: model.text().primaryKey(),
    display_id: model.number(),
    placed_at: model.dateTime(),
    standing: model.text(),
    /** Null for good once its customer has been erased. */
    person: model.text().nullable(),
    pack_ids: model.array(),
  })
  .indexes([
    { on: ["display_id"], where: null },
    { on: ["pack_ids"], where: null, type: "GIN" },
  ])

/** Each wording under which a pack has been ordered, so that a search reads it once and not once an order. */
export const OrderedPack = model.define("ordered_pack", {
  /** A hash of the other two. */
  id: model.text().primaryKey(),
  pack_id: model.text(),
  words: model.text(),
})
