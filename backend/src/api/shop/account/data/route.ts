import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { requireShopper } from "../../../../lib/requests"
import { readPersonalData } from "../../../../workflows/account/personal-data"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await readPersonalData(req.scope, requireShopper(req)))
}
