import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CommunityActivity } from "#contracts/community/forum"
import { readCommunityActivity } from "#features/community"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<CommunityActivity>,
): Promise<void> {
  res.json(await readCommunityActivity(req.scope))
}
