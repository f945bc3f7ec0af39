import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CulturePage } from "#contracts/articles/article"
import { readCulturePage } from "#features/articles"

export async function GET(req: MedusaRequest, res: MedusaResponse<CulturePage>): Promise<void> {
  res.json(await readCulturePage(req.scope))
}
