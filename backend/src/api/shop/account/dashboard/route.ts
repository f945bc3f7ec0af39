import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { openDashboardSession, requireShopper } from "#features/accounts"
import { Refusal } from "#platform/refusal"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { staffId } = requireShopper(req)
  if (!staffId)
    throw new Refusal({ code: "forbidden", message: "You do not have admin privileges" })
  await openDashboardSession(req, staffId)
  res.json({})
}
