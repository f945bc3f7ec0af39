import { model } from "@medusajs/framework/utils"

export const ForumLike = model
  .define("forum_like", {
    post_id: model.text().primaryKey(),
    member_id: model.text().primaryKey(),
  })
  .indexes([{ on: ["member_id"], where: null }])

export const ForumSubscription = model.define("forum_subscription", {
  thread_id: model.text().primaryKey(),
  member_id: model.text().primaryKey(),
})

/** Kept briefly, so that one reader counts once. */
export const ForumView = model
  .define("forum_view", {
    key: model.text().primaryKey(),
    viewed_at: model.dateTime(),
  })
  .indexes([{ on: ["viewed_at"], where: null }])
