import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { EditedProduct } from "#contracts/catalogue/product-form"
import { readStoredProduct } from "#medusa/tables/stored-products"
import { paramOf } from "#platform/requests"
import { toEditedProduct } from "../../../../features/catalogue/rules/stored-product"
import { editProduct } from "../../../../features/catalogue/save-product"
import { readShopState } from "../../../../features/settings/shop-state"

export async function GET(req: MedusaRequest, res: MedusaResponse<EditedProduct>): Promise<void> {
  const { ids } = await readShopState(req.scope)
  res.json(toEditedProduct(await readStoredProduct(req.scope, ids, paramOf(req, "id")), ids))
}

export async function POST(req: MedusaRequest, res: MedusaResponse<EditedProduct>): Promise<void> {
  const { ids } = await readShopState(req.scope)
  const id = paramOf(req, "id")
  await editProduct(req.scope, ids, id, req.body)
  res.json(toEditedProduct(await readStoredProduct(req.scope, ids, id), ids))
}
