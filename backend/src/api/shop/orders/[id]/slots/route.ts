import { claimOf, moveOwnSlot, readOwnSlots } from "#features/orders"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/orders/:id/slots", async (req) => ({
  slots: await readOwnSlots(req.scope, req.params.id, claimOf(req, req.input())),
}))

export const POST = handle("POST /shop/orders/:id/slots", (req) => {
  const input = req.input()
  return moveOwnSlot(req.scope, req.params.id, claimOf(req, input), input)
})
