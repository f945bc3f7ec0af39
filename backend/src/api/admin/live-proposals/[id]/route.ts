import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "../../../../lib/requests"
import { deleteProposal } from "../../../../workflows/live/proposals"

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await deleteProposal(req.scope, paramOf(req, "id"))
  res.json({})
}
