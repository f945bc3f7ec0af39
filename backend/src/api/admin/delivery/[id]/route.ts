import { changeDeliveryOption, deleteDeliveryOption } from "#features/delivery"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/delivery/:id", (req) =>
  changeDeliveryOption(req.scope, req.params.id, req.body),
)

export const DELETE = handle("DELETE /admin/delivery/:id", (req) =>
  deleteDeliveryOption(req.scope, req.params.id),
)
