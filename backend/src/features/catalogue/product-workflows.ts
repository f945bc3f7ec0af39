import type {
  UpdateProductVariantWorkflowInputDTO,
  UpdateProductWorkflowInputDTO,
} from "@medusajs/framework/types"
import { createWorkflow, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import { updateProductsWorkflow, updateProductVariantsWorkflow } from "@medusajs/medusa/core-flows"

export interface ProductChanges {
  product: UpdateProductWorkflowInputDTO
  variants: UpdateProductVariantWorkflowInputDTO[]
}

export const editProductWorkflow = createWorkflow("edit-shop-product", (input: ProductChanges) => {
  updateProductVariantsWorkflow.runAsStep({ input: { product_variants: input.variants } })
  // Last, because Medusa cannot undo a change of pictures or categories.
  updateProductsWorkflow.runAsStep({ input: { products: [input.product] } })
  return new WorkflowResponse(undefined)
})
