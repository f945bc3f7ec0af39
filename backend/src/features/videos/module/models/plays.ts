import { model } from "@medusajs/framework/utils"

/** Apart from the video, so that a play is not a change to it. */
export const VideoViews = model.define("video_views", {
  video_id: model.text().primaryKey(),
  views: model.number(),
})

/** Kept briefly, so that one viewer counts once. */
export const RecentPlay = model
  .define("recent_play", {
    key: model.text().primaryKey(),
    played_at: model.dateTime(),
  })
  .indexes([{ on: ["played_at"], where: null }])
