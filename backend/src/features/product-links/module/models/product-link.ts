import { model } from "@medusajs/framework/utils"

/** Puts a video or an article on a product's page. Readers pass over one whose target has gone. */
export const ProductLink = model
  .define("product_link", {
    id: model.id({ prefix: "plink" }).primaryKey(),
    product_id: model.text(),
    kind: model.enum(["article", "video"]),
    target_id: model.text(),
    rank: model.number(),
  })
  .indexes([
    { on: ["product_id", "kind", "target_id"], unique: true, where: null },
    { on: ["target_id"], where: null },
  ])
