import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "#platform/requests"
import { nextInLabelQueue } from "../../../../../features/labels/label-queue"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<{ id: string | null }>,
): Promise<void> {
  res.json({ id: await nextInLabelQueue(req.scope, paramOf(req, "id")) })
}
