import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { StripeFault } from "../../../contracts/health"
import { readStripeFault } from "../../../workflows/checkout/stripe-fault"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<{ fault: StripeFault | null }>,
): Promise<void> {
  res.json({ fault: await readStripeFault(req.scope) })
}
