import { pipeline } from "node:stream/promises"
import { Modules } from "@medusajs/framework/utils"
import { handle } from "#platform/handle"

/** Exports made by Medusa's own screens. */
export const GET = handle("GET /admin/files/:key", async (req, res) => {
  const files = req.scope.resolve(Modules.FILE)
  const { id } = await files.retrieveFile(req.params.key)
  res.attachment(id.replace(/^private-\d+-/, ""))
  await pipeline(await files.getDownloadStream(id), res)
})
