import { model } from "@medusajs/framework/utils"

/** Counts tries at anything that is rationed, until they lapse. */
export const Attempt = model.define("attempt", {
  key: model.text().primaryKey(),
  count: model.number(),
  expires_at: model.dateTime(),
})
