import { DOCUMENT_POLICY } from "#contracts/orders/order"
import { renderRun } from "#features/van"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/van-run/sheet", async (req, res) => {
  const html = await renderRun(req.scope, req.input())
  res
    .set({ "content-security-policy": DOCUMENT_POLICY, "cache-control": "no-store" })
    .type("html")
    .send(html)
})
