import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { VatRegistration } from "#contracts/settings/shop"
import { catchUp } from "#platform/mirrors"
import { currentShop } from "../../../features/settings/current-shop"

export async function GET(req: MedusaRequest, res: MedusaResponse<VatRegistration>): Promise<void> {
  await catchUp()
  res.json({ chargesVat: currentShop().settings.details.vatNumber !== "" })
}
