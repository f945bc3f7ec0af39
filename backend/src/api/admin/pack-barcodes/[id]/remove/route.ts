import { readPackBarcodes, removeBarcode } from "#features/goods-in"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/pack-barcodes/:id/remove", async (req) => {
  await removeBarcode(req.scope, req.params.id, req.input().code)
  return { barcodes: await readPackBarcodes(req.scope, req.params.id) }
})
