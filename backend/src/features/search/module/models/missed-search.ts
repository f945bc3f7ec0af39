import { model } from "@medusajs/framework/utils"

/** Words that found nothing, with no trace of who typed them. The id is the words themselves. */
export const MissedSearch = model.define("missed_search", {
  id: model.text().primaryKey(),
  searches: model.number(),
})
