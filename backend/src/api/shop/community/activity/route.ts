import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CommunityActivity } from "../../../../contracts/community"
import { readCommunityActivity } from "../../../../queries/community/threads"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<CommunityActivity>,
): Promise<void> {
  res.json(await readCommunityActivity(req.scope))
}
