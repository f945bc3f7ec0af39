import { model } from "@medusajs/framework/utils"

export const Recall = model
  .define("recall", {
    /** The key of the form that began it. */
    id: model.text().primaryKey(),
    /** The product's name then. The record outlives the product. */
    name: model.text(),
    /** Its usual one then, for stock that names none. */
    supplier: model.text(),
    /** The chosen packs, and any kit that holds one of them. */
    pack_ids: model.array(),
    item_ids: model.array(),
    scope: model.json(),
    /** Those taken off sale: each that the scope names, or does not rule out. */
    batch_ids: model.array(),
    notice: model.text(),
    author_id: model.text(),
    told_at: model.dateTime().nullable(),
    refunded_at: model.dateTime().nullable(),
    /** Whoever last pressed to tell or refund its buyers. */
    teller_id: model.text().nullable(),
    closed_at: model.dateTime().nullable(),
  })
  .indexes([{ on: ["created_at"], where: "closed_at IS NULL" }])

/** A line of an order that holds, or may hold, what was recalled. It says nothing of the buyer. */
export const RecallLine = model
  .define("recall_line", {
    recall_id: model.text().primaryKey(),
    sale_id: model.text().primaryKey(),
    pack_id: model.text().primaryKey(),
    /** It had yet to leave the shop. */
    stopped: model.boolean(),
    /** How many had been sent. */
    units: model.number(),
    certainty: model.text(),
    /** In words. */
    batches: model.text(),
    /** `units` by the name of their batch, so that two recalls do not refund the same ones. */
    sent_by_batch: model.json(),
    /** Its order has not been followed since. */
    unheard: model.boolean(),
    mail_due: model.boolean().default(false),
    refund_due: model.boolean().default(false),
  })
  .indexes([
    { on: ["sale_id"], where: null },
    { on: ["recall_id"], where: "unheard OR mail_due OR refund_due" },
  ])
