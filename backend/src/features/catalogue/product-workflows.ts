import type {
  CreateInventoryLevelInput,
  CreateProductWorkflowInputDTO,
  UpdateProductVariantWorkflowInputDTO,
  UpdateProductWorkflowInputDTO,
} from "@medusajs/framework/types"
import { InventoryLevelWorkflowEvents } from "@medusajs/framework/utils"
import { createWorkflow, transform, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import {
  adjustInventoryLevelsStep,
  createInventoryLevelsWorkflow,
  createProductsWorkflow,
  emitEventStep,
  updateProductsWorkflow,
  updateProductVariantsWorkflow,
  useQueryGraphStep,
} from "@medusajs/medusa/core-flows"

interface NewProduct {
  product: CreateProductWorkflowInputDTO
  locationId: string
  /** By variant title. */
  stock: Record<string, number>
}

export interface StockedVariant {
  title: string
  inventory_items: { inventory_item_id: string }[]
}

export const addProductWorkflow = createWorkflow("add-shop-product", (input: NewProduct) => {
  const created = createProductsWorkflow.runAsStep({ input: { products: [input.product] } })
  const productId = transform(created, ([product]) => product?.id ?? "")
  const variants = useQueryGraphStep({
    entity: "product_variant",
    fields: ["title", "inventory_items.inventory_item_id"],
    filters: { product_id: productId },
  })
  const levels = transform({ input, variants }, (made) =>
    (made.variants.data as StockedVariant[]).flatMap(({ title, inventory_items }) =>
      inventory_items.map(({ inventory_item_id }) => ({
        inventory_item_id,
        location_id: made.input.locationId,
        stocked_quantity: made.input.stock[title] ?? 0,
      })),
    ),
  )
  createInventoryLevelsWorkflow.runAsStep({ input: { inventory_levels: levels } })
  return new WorkflowResponse(productId)
})

export interface ProductChanges {
  product: UpdateProductWorkflowInputDTO
  variants: UpdateProductVariantWorkflowInputDTO[]
  newLevels: CreateInventoryLevelInput[]
  adjustments: { inventory_item_id: string; location_id: string; adjustment: number }[]
}

export const editProductWorkflow = createWorkflow("edit-shop-product", (input: ProductChanges) => {
  updateProductVariantsWorkflow.runAsStep({ input: { product_variants: input.variants } })
  createInventoryLevelsWorkflow.runAsStep({ input: { inventory_levels: input.newLevels } })
  const adjusted = adjustInventoryLevelsStep(input.adjustments)
  emitEventStep({
    eventName: InventoryLevelWorkflowEvents.UPDATED,
    data: transform(adjusted, (levels) => levels.map(({ id }) => ({ id }))),
  })
  // Last, because Medusa cannot undo a change of pictures or categories.
  updateProductsWorkflow.runAsStep({ input: { products: [input.product] } })
  return new WorkflowResponse(undefined)
})
