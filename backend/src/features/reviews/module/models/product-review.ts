import { model } from "@medusajs/framework/utils"

/** One for each account and product. A removed one is kept, so that it cannot be posted again. */
export const ProductReview = model
  .define("product_review", {
    id: model.id({ prefix: "rev" }).primaryKey(),
    product_id: model.text(),
    account_id: model.text(),
    /** The order that makes its author a buyer. Cancelling it takes the review off the site. */
    order_id: model.text(),
    author: model.text(),
    stars: model.number(),
    text: model.text(),
    edited: model.boolean().default(false),
    /** Set when staff remove the review, and shown to its author. */
    removal_reason: model.text().nullable(),
  })
  .indexes([
    { on: ["account_id", "product_id"], unique: true, where: null },
    { on: ["product_id", "created_at"], where: null },
  ])
  .checks([({ stars }) => `${stars} between 1 and 5`])
