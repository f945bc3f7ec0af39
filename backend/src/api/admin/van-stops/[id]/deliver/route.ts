import { handOver, packWith } from "#features/orders"
import { changeStop } from "#features/van"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/van-stops/:id/deliver", (req) => {
  const { idChecked, packedWith } = req.input()
  return changeStop(req, req.params.id, (order) => {
    packWith(order, packedWith)
    handOver(order, idChecked)
  })
})
