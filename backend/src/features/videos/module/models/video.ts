import { model } from "@medusajs/framework/utils"

export const Video = model
  .define("video", {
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
  .indexes([{ on: ["youtube_id"], unique: true, where: null }])
