import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { addressSchema } from "#contracts/accounts/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { saveAddress } from "../../../../features/accounts/address-book"
import { requireShopper } from "../../../../features/accounts/identify-shopper"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await saveAddress(
    req.scope,
    requireShopper(req).accountId,
    null,
    parseOrRefuse(addressSchema, req.body),
  )
  res.json({})
}
