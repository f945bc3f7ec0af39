import { DOCUMENT_POLICY } from "#contracts/orders/order"
import { renderOrderPaper } from "#features/orders"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/shop-orders/:id/documents/:name", async (req, res) => {
  const html = await renderOrderPaper(req.scope, req.params.id, req.params.name)
  res
    .set({ "content-security-policy": DOCUMENT_POLICY, "cache-control": "no-store" })
    .type("html")
    .send(html)
})
