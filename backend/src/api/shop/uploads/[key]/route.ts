import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import type { StoredUpload } from "#contracts/uploads/upload"
import { notFound } from "#platform/refusal"
import { paramOf } from "#platform/requests"

// Private files' keys start with "private-".
const PUBLIC_KEY = /^\d+-[^/\\\0]{1,200}$/

/** For a storefront that does not have the file on its own disk. */
export async function GET(req: MedusaRequest, res: MedusaResponse<StoredUpload>): Promise<void> {
  const key = paramOf(req, "key")
  const missing = notFound("There is no such upload")
  if (!PUBLIC_KEY.test(key)) throw missing
  const content = await req.scope
    .resolve(Modules.FILE)
    .getAsBuffer(key)
    .catch((error: NodeJS.ErrnoException) => {
      throw ["ENOENT", "ENAMETOOLONG", "NoSuchKey"].includes(error.code ?? error.name)
        ? missing
        : error
    })
  res.json({ base64: content.toString("base64") })
}
