import { model } from "@medusajs/framework/utils"

/** Its views are in `video_views`, so that a play is not a change to the video. */
export const Video = model.define("video", {
  id: model.id({ prefix: "vid" }).primaryKey(),
  youtube_id: model.text(),
  title: model.text(),
  description: model.text(),
  picture: model.text(),
  chef: model.text(),
  cuisine: model.text(),
  type: model.text(),
  seconds: model.number().nullable(),
  featured: model.boolean().default(false),
  metadata: model.json().nullable(),
})
