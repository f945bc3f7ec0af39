import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { EditedProduct } from "../../../../contracts/product-form"
import { toEditedProduct } from "../../../../domain/catalogue/stored-product"
import { paramOf } from "../../../../lib/requests"
import { readShopState } from "../../../../queries/shop-state"
import { readStoredProduct } from "../../../../queries/stored-products"
import { editProduct } from "../../../../workflows/catalogue/save-product"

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
