import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { eraseCustomer } from "#features/privacy"
import { paramOf } from "#platform/requests"

/** Takes the place of Medusa's route, which only hides the customer. */
export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = paramOf(req, "id")
  await eraseCustomer(req.scope, id)
  res.json({ id, object: "customer", deleted: true })
}
