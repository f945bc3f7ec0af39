import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "#platform/requests"
import { beginSocialSignIn } from "../../../../features/accounts/social-sign-in"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ location: await beginSocialSignIn(req.scope, paramOf(req, "provider")) })
}
