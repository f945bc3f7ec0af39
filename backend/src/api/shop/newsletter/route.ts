import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { addressOnlySchema } from "../../../contracts/account-commands"
import { parseOrRefuse } from "../../../lib/refusal"
import { subscribeToNewsletterWorkflow } from "../../../workflows/subscribe-to-newsletter"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await subscribeToNewsletterWorkflow(req.scope).run({
    input: parseOrRefuse(addressOnlySchema, req.body),
  })
  res.json({})
}
