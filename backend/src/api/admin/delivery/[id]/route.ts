import { changeDeliveryOption, deleteDeliveryOption } from "#features/delivery"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/delivery/:id", (req) => {
  const change = req.input()
  return changeDeliveryOption(req.scope, req.params.id, change)
})

export const DELETE = handle("DELETE /admin/delivery/:id", (req) =>
  deleteDeliveryOption(req.scope, req.params.id),
)
