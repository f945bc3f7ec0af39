import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { deleteProposal } from "#features/live"
import { paramOf } from "#platform/requests"

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await deleteProposal(req.scope, paramOf(req, "id"))
  res.json({})
}
