import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { StripeFault } from "#contracts/checkout/payment"
import { readStripeFault } from "#features/checkout"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<{ fault: StripeFault | null }>,
): Promise<void> {
  res.json({ fault: await readStripeFault(req.scope) })
}
