import type { ReactElement } from "react"
import { useParams } from "react-router-dom"
import { EmptyState, QueryState } from "../../../components/query-state"
import { useEditedProduct } from "../../../features/catalogue/queries"
import { ProductEditor, ProductFormPage } from "../../../features/catalogue/product-editor"

function LoadedEditor({ id }: { id: string }): ReactElement {
  const query = useEditedProduct(id, "form")
  return (
    <QueryState query={query} loading="Loading product data...">
      {(product) => <ProductEditor product={product} />}
    </QueryState>
  )
}

export default function EditProductPage(): ReactElement {
  const { id = "" } = useParams()
  return (
    <ProductFormPage title="Edit Product">
      {/^[\w-]+$/.test(id) ? (
        <LoadedEditor key={id} id={id} />
      ) : (
        <EmptyState title="Invalid Product ID" message="This address does not name a product." />
      )}
    </ProductFormPage>
  )
}
