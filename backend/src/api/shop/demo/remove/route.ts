import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { removeDemo } from "#features/demo"

/** For `npm run demo:remove`, which reads the shop's key from the data folder. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ removed: await removeDemo(req.scope) })
}
