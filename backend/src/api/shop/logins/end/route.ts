import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { endLogin, loginIdOf } from "#features/accounts"

/** The storefront passes on the dashboard's cookie, so that session ends too. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await endLogin(req.scope, loginIdOf(req))
  await new Promise((ended) => (req.session as { destroy: (then: unknown) => void }).destroy(ended))
  res.json({})
}
