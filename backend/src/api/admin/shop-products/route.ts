import { addProduct, readEditedProduct, searchProductRows } from "#features/catalogue"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const GET = handle("GET /admin/shop-products", (req) => {
  const page = req.input()
  return searchProductRows(req.scope, page)
})

export const POST = handle("POST /admin/shop-products", async (req) => {
  const id = await addProduct(req.scope, req.body, askerOf(req))
  return readEditedProduct(req.scope, id)
})
