import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { VatRegistration } from "#contracts/settings/shop"
import { LIVE_CATALOGUE } from "../../../features/catalogue/live-catalogue"

export async function GET(req: MedusaRequest, res: MedusaResponse<VatRegistration>): Promise<void> {
  const catalogue = req.scope.resolve(LIVE_CATALOGUE)
  await catalogue.catchUp()
  res.json({ chargesVat: catalogue.shop.settings.details.vatNumber !== "" })
}
