import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { requireShopper } from "#features/accounts"
import { readPersonalData } from "#features/privacy"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await readPersonalData(req.scope, requireShopper(req)))
}
