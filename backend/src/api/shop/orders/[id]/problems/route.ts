import { claimOf, reportOwnProblem } from "#features/orders"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/orders/:id/problems", (req) => {
  const input = req.input()
  return reportOwnProblem(req.scope, req.params.id, claimOf(req, input), input)
})
