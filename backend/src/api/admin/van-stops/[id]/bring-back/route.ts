import { bringBack } from "#features/orders"
import { changeStop } from "#features/van"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/van-stops/:id/bring-back", (req) => {
  const { reason, note } = req.input()
  return changeStop(req, req.params.id, (order) => bringBack(order, reason, note))
})
