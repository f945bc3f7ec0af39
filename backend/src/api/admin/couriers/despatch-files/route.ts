import { takeDespatchFile } from "#features/couriers"
import { readImportUpload } from "#features/import"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const POST = handle("POST /admin/couriers/despatch-files", async (req) => {
  const [carrier, { authorId }] = [req.input().carrier || null, askerOf(req)]
  return takeDespatchFile(req.scope, await readImportUpload(req), {
    authorId,
    carrier,
    isPreview: false,
  })
})
