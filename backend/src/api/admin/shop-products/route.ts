import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "../../../contracts/admin-lists"
import { searchedPageQuerySchema } from "../../../contracts/admin-lists"
import type { EditedProduct, ProductRow } from "../../../contracts/product-form"
import { toEditedProduct } from "../../../domain/catalogue/stored-product"
import { parseOrRefuse } from "../../../lib/refusal"
import { readShopState } from "../../../queries/shop-state"
import { readStoredProduct, searchProductRows } from "../../../queries/stored-products"
import { addProduct } from "../../../workflows/catalogue/save-product"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<ProductRow>>,
): Promise<void> {
  const page = parseOrRefuse(searchedPageQuerySchema, req.query)
  const { ids } = await readShopState(req.scope)
  res.json(await searchProductRows(req.scope, ids, page))
}

export async function POST(req: MedusaRequest, res: MedusaResponse<EditedProduct>): Promise<void> {
  const { ids } = await readShopState(req.scope)
  const id = await addProduct(req.scope, ids, req.body)
  res.json(toEditedProduct(await readStoredProduct(req.scope, ids, id), ids))
}
