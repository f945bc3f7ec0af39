import { model } from "@medusajs/framework/utils"

/** A write that was asked for under a key, kept for a while so that a repeat is known. */
export const StaffWrite = model.define("staff_write", {
  /** A digest of the sender, the kind of write and their key. */
  key: model.text().primaryKey(),
  record_id: model.text(),
  /** The form that was sent, as JSON. Text, because it is kept before anything is checked. */
  sent: model.text(),
})
