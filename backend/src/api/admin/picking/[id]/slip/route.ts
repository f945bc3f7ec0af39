import { DOCUMENT_POLICY } from "#contracts/orders/order"
import { renderToteSlips } from "#features/picking"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/picking/:id/slip", async (req, res) => {
  const html = await renderToteSlips(req.scope, req.auth_context.actor_id, req.params.id)
  res
    .set({ "content-security-policy": DOCUMENT_POLICY, "cache-control": "no-store" })
    .type("html")
    .send(html)
})
