import { model } from "@medusajs/framework/utils"

/** A wish to be told, once, that a pack is back in stock. */
export const StockAlert = model
  .define("stock_alert", {
    email: model.text().primaryKey(),
    pack_id: model.text().primaryKey(),
    /**
     * Empty for a guest. It is part of the key because an unverified account may be a stranger's,
     * who must not see or cancel what the owner of its address has asked for.
     */
    account_id: model.text().primaryKey(),
    /** One name for the spellings of the address, by which requests and e-mails are counted. */
    inbox: model.text(),
    /** When a sweep first found the pack in stock. */
    back_since: model.dateTime().nullable(),
    expires_at: model.dateTime(),
  })
  .indexes([
    { on: ["pack_id"], where: null },
    { on: ["inbox"], where: null },
    { on: ["account_id"], where: null },
  ])
