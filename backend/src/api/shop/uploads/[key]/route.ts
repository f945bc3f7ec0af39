import { readPublicUpload } from "#features/uploads"
import { handle } from "#platform/handle"

/** For a storefront that does not have the file on its own disk. */
export const GET = handle("GET /shop/uploads/:key", (req) =>
  readPublicUpload(req.scope, req.params.key),
)
