import { pipeline } from "node:stream/promises"
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { paramOf } from "#platform/requests"

/** Exports made by Medusa's own screens. */
export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const files = req.scope.resolve(Modules.FILE)
  const { id } = await files.retrieveFile(paramOf(req, "key"))
  res.attachment(id.replace(/^private-\d+-/, ""))
  await pipeline(await files.getDownloadStream(id), res)
}
