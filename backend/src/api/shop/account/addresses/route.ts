import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { addressSchema } from "../../../../contracts/account-commands"
import { parseOrRefuse } from "../../../../lib/refusal"
import { requireShopper } from "../../../../lib/requests"
import { saveAddress } from "../../../../workflows/account/address-book"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await saveAddress(
    req.scope,
    requireShopper(req).accountId,
    null,
    parseOrRefuse(addressSchema, req.body),
  )
  res.json({})
}
