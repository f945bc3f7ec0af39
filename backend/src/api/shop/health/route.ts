import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { environment } from "../../../environment"
import { LIVE_CATALOGUE } from "../../../search/live-catalogue"

export function GET(req: MedusaRequest, res: MedusaResponse): void {
  const { healthy, index } = req.scope.resolve(LIVE_CATALOGUE)
  res
    .status(healthy ? 200 : 503)
    .json({ payments: environment().PAYMENT_MODE, lookups: index.lookups })
}
