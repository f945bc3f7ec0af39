import { openDashboardSession, requireShopper } from "#features/accounts"
import { handle } from "#platform/handle"
import { Refusal } from "#platform/refusal"

export const POST = handle("POST /shop/account/dashboard", async (req) => {
  const { staffId } = requireShopper(req)
  if (!staffId)
    throw new Refusal({ code: "forbidden", message: "You do not have admin privileges" })
  await openDashboardSession(req, staffId)
})
