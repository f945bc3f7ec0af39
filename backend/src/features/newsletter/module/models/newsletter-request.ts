import { model } from "@medusajs/framework/utils"

/** An address waits here until its owner confirms it. */
export const NewsletterRequest = model
  .define("newsletter_request", {
    id: model.text().primaryKey(),
    email: model.text(),
    consent: model.text(),
    expires_at: model.dateTime(),
  })
  .indexes([{ on: ["email"], where: null }])
