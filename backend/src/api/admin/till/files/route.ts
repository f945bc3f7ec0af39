import { readImportUpload } from "#features/import"
import { takeFile } from "#features/till"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const POST = handle("POST /admin/till/files", async (req) => {
  const [{ day }, { authorId }] = [req.input(), askerOf(req)]
  return takeFile(req.scope, await readImportUpload(req), day, { authorId, isPreview: false })
})
