import { model } from "@medusajs/framework/utils"
import { MAIL_STATUSES } from "#contracts/mail/message"

/** One e-mail to one address. The row outlives its content, so that its key is never used again. */
export const OutgoingMail = model
  .define("outgoing_mail", {
    id: model.id({ prefix: "mail" }).primaryKey(),
    /** Names the occasion, such as the confirmation of one order. */
    key: model.text(),
    recipient: model.text(),
    subject: model.text(),
    content: model.json().nullable(),
    secret: model.boolean(),
    status: model.enum([...MAIL_STATUSES]).default("waiting"),
    attempts: model.number().default(0),
    due_at: model.dateTime(),
    /** Until then the message belongs to the process that is sending it. */
    leased_until: model.dateTime().nullable(),
    /** When the days of retrying began: on queueing, or when staff last asked for another try. */
    trying_since: model.dateTime(),
    sent_at: model.dateTime().nullable(),
    last_error: model.text().nullable(),
  })
  .indexes([
    { on: ["key"], unique: true, where: null },
    { on: ["created_at"], where: null },
    { name: "outgoing_mail_to_clear", on: ["created_at"], where: "content IS NOT NULL" },
    { on: ["due_at"], where: "status = 'waiting'" },
  ])
