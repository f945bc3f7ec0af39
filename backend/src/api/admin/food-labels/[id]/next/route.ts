import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { nextInLabelQueue } from "#features/labels"
import { paramOf } from "#platform/requests"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<{ id: string | null }>,
): Promise<void> {
  res.json({ id: await nextInLabelQueue(req.scope, paramOf(req, "id")) })
}
