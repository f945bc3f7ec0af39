import { model } from "@medusajs/framework/utils"

/** Units of one of Medusa's inventory items, at one location, that share a batch code and a date. */
export const StockBatch = model
  .define("stock_batch", {
    id: model.text().primaryKey(),
    item_id: model.text(),
    location_id: model.text(),
    code: model.text().default(""),
    date_kind: model.text().nullable(),
    day: model.text().nullable(),
    /** The sum of its movements. */
    quantity: model.number(),
    supplier: model.text().default(""),
    cost_pence: model.number().nullable(),
    /** Its shelf price, once it is marked down. */
    reduced_pence: model.number().nullable(),
    sells_past_date: model.boolean().default(false),
    recall_id: model.text().nullable(),
  })
  .indexes([
    { on: ["item_id"], where: null },
    { on: ["item_id", "location_id"], where: "quantity <> 0" },
    { on: ["day"], where: "quantity <> 0" },
  ])

/** One change of stock. The database refuses to change one, except to name its author. */
export const StockMovement = model
  .define("stock_movement", {
    id: model.autoincrement().primaryKey(),
    item_id: model.text(),
    batch_id: model.text(),
    quantity: model.number(),
    reason: model.text(),
    note: model.text().default(""),
    /** A member of staff, or an API key. */
    author_id: model.text().nullable(),
    /** Names the occasion, so that what is sent twice is done once. */
    key: model.text().nullable(),
    /** The variant that was sold, which may be a kit that this item is part of. */
    pack_id: model.text().nullable(),
    order_id: model.text().nullable(),
    line_id: model.text().nullable(),
    parcel_id: model.text().nullable(),
    supplier: model.text().default(""),
    /** Of one unit, at the time. */
    cost_pence: model.number().nullable(),
    /** What a till took for these units, with VAT. */
    takings_pence: model.number().nullable(),
    /** In per cent, when a till's sale was recorded. */
    vat_rate: model.float().nullable(),
    /** All that a till has weighed under this key so far. */
    weighed_grams: model.number().nullable(),
    /** What tills have sold of the pack beyond the whole steps taken off, once this has gone. */
    carried_grams: model.number().nullable(),
  })
  .indexes([
    { on: ["item_id", "id"], where: null },
    { on: ["created_at"], where: null },
    { on: ["key"], where: "key IS NOT NULL" },
    { on: ["pack_id", "id"], where: "carried_grams IS NOT NULL" },
    // These three hold all that the margins add up, which is then read without the table.
    {
      on: ["order_id", "reason", "pack_id", "item_id", "quantity", "cost_pence"],
      where: "order_id IS NOT NULL",
    },
    {
      on: [
        "item_id",
        "pack_id",
        "created_at",
        "quantity",
        "cost_pence",
        "takings_pence",
        "vat_rate",
      ],
      where: "order_id IS NULL AND reason IN ('sold', 'returned')",
    },
    {
      on: ["created_at", "item_id", "reason", "quantity", "cost_pence"],
      where: "reason IN ('wasted', 'counted')",
    },
  ])

/** What one line of an order has yet to take of one item, and the batches set aside for it. */
export const StockClaim = model
  .define("stock_claim", {
    /** The order's checkout or key, since a claim is made before its order is. */
    sale_id: model.text().primaryKey(),
    pack_id: model.text().primaryKey(),
    item_id: model.text().primaryKey(),
    content: model.json(),
    /** Its trouble has changed, and its order has not been followed since. */
    unheard: model.boolean().default(false),
  })
  .indexes([{ on: ["item_id"], where: null }])

/** An item whose figure is in doubt until somebody counts it. */
export const CountRequest = model.define("count_request", {
  item_id: model.text().primaryKey(),
  cause: model.text(),
})
