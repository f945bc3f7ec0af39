import { addBarcode, readPackBarcodes } from "#features/goods-in"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/pack-barcodes/:id", async (req) => ({
  barcodes: await readPackBarcodes(req.scope, req.params.id),
}))

export const POST = handle("POST /admin/pack-barcodes/:id", async (req) => {
  await addBarcode(req.scope, req.params.id, req.input())
  return { barcodes: await readPackBarcodes(req.scope, req.params.id) }
})
