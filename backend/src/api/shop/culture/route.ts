import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CulturePage } from "../../../contracts/articles"
import { readCulturePage } from "../../../queries/articles"

export async function GET(req: MedusaRequest, res: MedusaResponse<CulturePage>): Promise<void> {
  res.json(await readCulturePage(req.scope))
}
