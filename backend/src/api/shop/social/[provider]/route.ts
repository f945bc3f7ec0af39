import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "../../../../lib/requests"
import { beginSocialSignIn } from "../../../../workflows/account/social-sign-in"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ location: await beginSocialSignIn(req.scope, paramOf(req, "provider")) })
}
