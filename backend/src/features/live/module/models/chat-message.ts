import { model } from "@medusajs/framework/utils"

export const ChatMessage = model.define("chat_message", {
  id: model.id({ prefix: "chat" }).primaryKey(),
  session_id: model.text(),
  /** Null once the account has been deleted. */
  account_id: model.text().nullable(),
  author: model.text(),
  text: model.text(),
  hidden: model.boolean().default(false),
  /** The chat's cursor when it was sent, and when it last changed. */
  position: model.number(),
  revision: model.number(),
})
