import { readKitParts } from "#medusa/tables/kit-parts"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/kit-parts/:id", async (req) => ({
  parts: await readKitParts(req.scope, req.params.id),
}))
