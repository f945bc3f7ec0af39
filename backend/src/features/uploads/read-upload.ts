import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { StoredUpload } from "#contracts/uploads/upload"
import { notFound } from "#platform/refusal"

// Private files' keys start with "private-".
const PUBLIC_KEY = /^\d+-[^/\\\0]{1,200}$/

export async function readPublicUpload(
  container: MedusaContainer,
  key: string,
): Promise<StoredUpload> {
  const missing = notFound("There is no such upload")
  if (!PUBLIC_KEY.test(key)) throw missing
  const content = await container
    .resolve(Modules.FILE)
    .getAsBuffer(key)
    .catch((error: NodeJS.ErrnoException) => {
      throw ["ENOENT", "ENAMETOOLONG", "NoSuchKey"].includes(error.code ?? error.name)
        ? missing
        : error
    })
  return { base64: content.toString("base64") }
}
