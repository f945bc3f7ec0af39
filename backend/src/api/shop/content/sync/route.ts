import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SyncReport } from "#contracts/articles/article"
import { syncArticles } from "#features/articles"

/** For `npm run content:sync`, once it has read content/. */
export async function POST(req: MedusaRequest, res: MedusaResponse<SyncReport>): Promise<void> {
  res.json(await syncArticles(req.scope))
}
