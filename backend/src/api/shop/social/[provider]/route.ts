import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { beginSocialSignIn } from "#features/accounts"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ location: await beginSocialSignIn(req.scope, paramOf(req, "provider")) })
}
