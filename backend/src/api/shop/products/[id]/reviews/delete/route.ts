import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { requireShopper } from "#features/accounts"
import { deleteOwnReview, reviewedProduct } from "#features/reviews"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await deleteOwnReview(req.scope, requireShopper(req), reviewedProduct(req).id)
  res.json({})
}
