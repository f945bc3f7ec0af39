import { handOver, packWith } from "#features/orders"
import { changeStop, recordTurnedDown } from "#features/van"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/van-stops/:id/deliver", async (req) => {
  const { idChecked, packedWith, turnedDown } = req.input()
  const stop = await changeStop(req, req.params.id, (order) => {
    packWith(order, packedWith)
    handOver(order, idChecked)
  })
  await recordTurnedDown(req, req.params.id, turnedDown)
  return stop
})
