import { DOCUMENT_POLICY } from "#contracts/orders/order"
import { callerHas } from "#features/staff"
import { refusePastDay, renderRun } from "#features/van"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/van-run/sheet", async (req, res) => {
  const asked = req.input()
  if (!callerHas(req, "managing")) refusePastDay(asked.day)
  const html = await renderRun(req.scope, asked)
  res
    .set({ "content-security-policy": DOCUMENT_POLICY, "cache-control": "no-store" })
    .type("html")
    .send(html)
})
