import { comeBack } from "#features/checkout"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/payments/:pageId", (req) =>
  comeBack(req.scope, req.params.pageId, req.input()),
)
