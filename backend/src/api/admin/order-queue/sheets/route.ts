import { DOCUMENT_POLICY } from "#contracts/orders/order"
import { printSheets } from "#features/queue"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/order-queue/sheets", async (req, res) => {
  const html = await printSheets(req.scope, req.input())
  res
    .set({ "content-security-policy": DOCUMENT_POLICY, "cache-control": "no-store" })
    .type("html")
    .send(html)
})
