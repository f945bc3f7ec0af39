import { model } from "@medusajs/framework/utils"

/** What a picker has said of one line, until Finish puts it in the order's ledger. */
export const PickTick = model
  .define("pick_tick", {
    line_id: model.text().primaryKey(),
    order_id: model.text(),
    /** That of the order's picking. A tick from an earlier one no longer counts. */
    round: model.number(),
    version: model.number(),
    pick: model.json(),
  })
  .indexes([{ on: ["order_id"], where: null }])
