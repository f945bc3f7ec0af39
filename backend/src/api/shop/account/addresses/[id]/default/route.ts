import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf, requireShopper } from "../../../../../../lib/requests"
import { makeDefaultAddress } from "../../../../../../workflows/account/address-book"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await makeDefaultAddress(req.scope, requireShopper(req).accountId, paramOf(req, "id"))
  res.json({})
}
