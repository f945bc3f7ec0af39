import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "#platform/requests"
import { makeDefaultAddress } from "../../../../../../features/accounts/address-book"
import { requireShopper } from "../../../../../../features/accounts/identify-shopper"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await makeDefaultAddress(req.scope, requireShopper(req).accountId, paramOf(req, "id"))
  res.json({})
}
