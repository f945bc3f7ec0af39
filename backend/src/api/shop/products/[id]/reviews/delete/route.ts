import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { requireShopper } from "../../../../../../lib/requests"
import { deleteOwnReview } from "../../../../../../workflows/reviews/change-review"
import { reviewedProduct } from "../reviewed-product"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await deleteOwnReview(req.scope, requireShopper(req), reviewedProduct(req).id)
  res.json({})
}
