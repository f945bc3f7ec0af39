import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { EditedProduct } from "#contracts/catalogue/product-form"
import { editProduct, readEditedProduct } from "#features/catalogue"
import { paramOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<EditedProduct>): Promise<void> {
  res.json(await readEditedProduct(req.scope, paramOf(req, "id")))
}

export async function POST(req: MedusaRequest, res: MedusaResponse<EditedProduct>): Promise<void> {
  const id = paramOf(req, "id")
  await editProduct(req.scope, id, req.body)
  res.json(await readEditedProduct(req.scope, id))
}
