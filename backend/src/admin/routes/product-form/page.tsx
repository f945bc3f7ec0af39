import type { ReactElement } from "react"
import { ProductEditor, ProductFormPage } from "../../features/catalogue/product-editor"

export default function AddProductPage(): ReactElement {
  return (
    <ProductFormPage title="Add New Product">
      <ProductEditor />
    </ProductFormPage>
  )
}

export const handle = { breadcrumb: (): string => "Product" }
