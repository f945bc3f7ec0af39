import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { EditedProduct, ProductRow } from "#contracts/catalogue/product-form"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import { addProduct, readEditedProduct, searchProductRows } from "#features/catalogue"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<ProductRow>>,
): Promise<void> {
  const page = parseOrRefuse(searchedPageQuerySchema, req.query)
  res.json(await searchProductRows(req.scope, page))
}

export async function POST(req: MedusaRequest, res: MedusaResponse<EditedProduct>): Promise<void> {
  const id = await addProduct(req.scope, req.body)
  res.json(await readEditedProduct(req.scope, id))
}
