import { model } from "@medusajs/framework/utils"

/** An invoice or a credit note. The database refuses to change one. */
export const IssuedDocument = model
  .define("issued_document", {
    /** The id of the order that it invoices or the credit that it records, so neither gets two. */
    id: model.text().primaryKey(),
    order_id: model.text(),
    /** Each series counts from 1 with no gaps. */
    series: model.text(),
    sequence: model.number(),
    content: model.json(),
  })
  .indexes([
    { on: ["series", "sequence"], unique: true, where: null },
    { on: ["order_id"], where: null },
    { on: ["created_at"], where: null },
  ])
