import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { EditedProduct, ProductRow } from "#contracts/catalogue/product-form"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import { readStoredProduct, searchProductRows } from "#medusa/tables/stored-products"
import { parseOrRefuse } from "#platform/refusal"
import { toEditedProduct } from "../../../features/catalogue/rules/stored-product"
import { addProduct } from "../../../features/catalogue/save-product"
import { readShopState } from "../../../features/settings/shop-state"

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
