import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "#platform/requests"
import { deleteProposal } from "../../../../features/live/proposals"

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await deleteProposal(req.scope, paramOf(req, "id"))
  res.json({})
}
