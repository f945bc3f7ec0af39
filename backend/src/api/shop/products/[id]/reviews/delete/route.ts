import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { requireShopper } from "../../../../../../features/accounts/identify-shopper"
import { deleteOwnReview } from "../../../../../../features/reviews/change-review"
import { reviewedProduct } from "../../../../../../features/reviews/reviewed-product"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await deleteOwnReview(req.scope, requireShopper(req), reviewedProduct(req).id)
  res.json({})
}
