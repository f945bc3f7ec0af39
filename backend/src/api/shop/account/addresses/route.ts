import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { addressSchema } from "#contracts/accounts/inputs"
import { requireShopper, saveAddress } from "#features/accounts"
import { parseOrRefuse } from "#platform/refusal"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await saveAddress(
    req.scope,
    requireShopper(req).accountId,
    null,
    parseOrRefuse(addressSchema, req.body),
  )
  res.json({})
}
