import { defineWidgetConfig } from "@medusajs/admin-sdk"
import type { ReactElement } from "react"
import { LinksPanel } from "../components/product-links/links-panel"
import { ArticleDialog } from "../routes/articles/article-dialog"

export default function ProductArticles({ data }: { data: { id: string } }): ReactElement {
  return (
    <LinksPanel
      productId={data.id}
      kind="article"
      title="Articles"
      description="Shown in this order once published, before any whose own list names this product."
      Dialog={ArticleDialog}
    />
  )
}

export const config = defineWidgetConfig({ zone: "product.details.after" })
