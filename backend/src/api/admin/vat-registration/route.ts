import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { VatRegistration } from "#contracts/vat/vat-classes"
import { currentShop } from "#features/settings"
import { catchUp } from "#platform/mirrors"

export async function GET(req: MedusaRequest, res: MedusaResponse<VatRegistration>): Promise<void> {
  await catchUp()
  res.json({ chargesVat: currentShop().settings.details.vatNumber !== "" })
}
