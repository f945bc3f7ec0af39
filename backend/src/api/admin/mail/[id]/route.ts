import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { MailView } from "../../../../contracts/mail"
import { paramOf } from "../../../../lib/requests"
import { readMailView } from "../views"

export async function GET(req: MedusaRequest, res: MedusaResponse<MailView>): Promise<void> {
  res.json(await readMailView(req.scope, paramOf(req, "id")))
}
