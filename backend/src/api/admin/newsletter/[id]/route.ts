import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "../../../../lib/requests"
import { removeSubscriberWorkflow } from "../../../../workflows/remove-subscriber"

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await removeSubscriberWorkflow(req.scope).run({ input: { id: paramOf(req, "id") } })
  res.json({})
}
