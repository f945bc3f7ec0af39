import { model } from "@medusajs/framework/utils"

/** What an entry is about, by name. It is kept apart because entries that are older than it cannot be changed. */
export const AuditHeading = model.define("audit_heading", {
  /** The entry's. */
  id: model.text().primaryKey(),
  subjects: model.json(),
  /** By id, for the records that the entry's values refer to. */
  names: model.json(),
  /** All that a search looks through, in lower case. */
  words: model.text(),
})

/** Finds the entries about a record, whatever it has been called since. */
export const AuditMention = model.define("audit_mention", {
  /** An id, or an order's number as `#42`. */
  record_id: model.text().primaryKey(),
  entry_id: model.text().primaryKey(),
})
