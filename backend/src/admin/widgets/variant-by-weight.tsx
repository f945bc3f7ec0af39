import { defineWidgetConfig } from "@medusajs/admin-sdk"
import { Alert } from "@medusajs/ui"
import type { ReactNode } from "react"
import { useEditedProduct } from "../features/catalogue/queries"
import { WEIGHED_NOTE } from "../features/catalogue/weighed-note"

export default function VariantByWeight({ data }: { data: { product_id: string } }): ReactNode {
  const product = useEditedProduct(data.product_id, "status").data
  return product?.form.soldBy ? <Alert>{WEIGHED_NOTE}</Alert> : null
}

export const config = defineWidgetConfig({ zone: "product_variant.details.side.before" })
