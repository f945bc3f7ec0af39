import { model } from "@medusajs/framework/utils"

export const LiveProposal = model.define("live_proposal", {
  id: model.id({ prefix: "prop" }).primaryKey(),
  account_id: model.text(),
  author: model.text(),
  title: model.text(),
  details: model.text(),
})
