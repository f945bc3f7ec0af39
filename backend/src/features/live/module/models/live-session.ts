import { model } from "@medusajs/framework/utils"

/** Live from `starts_at` until `ends_at`. Its chat's cursor is in `chat_cursor`. */
export const LiveSession = model.define("live_session", {
  id: model.id({ prefix: "live" }).primaryKey(),
  title: model.text(),
  host: model.text(),
  description: model.text(),
  youtube_id: model.text(),
  recipe: model.text(),
  starts_at: model.dateTime(),
  ends_at: model.dateTime(),
  /** It has become a video, which is not made again if staff delete it. */
  archived: model.boolean().default(false),
})
