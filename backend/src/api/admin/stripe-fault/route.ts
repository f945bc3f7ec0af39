import { readStripeFault } from "#features/checkout"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/stripe-fault", async (req) => ({
  fault: await readStripeFault(req.scope),
}))
