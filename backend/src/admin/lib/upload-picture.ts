import { MAX_UPLOAD_BYTES, notAPicture, tooLarge } from "#contracts/uploads/upload"
import { sdk } from "./sdk"

export const PICTURE_TYPES = "image/jpeg,image/png,image/webp,image/avif,image/gif"

/** Gives the address of the stored picture. The server judges whether it is one. */
export async function uploadPicture(file: File): Promise<string> {
  if (file.size > MAX_UPLOAD_BYTES) throw new Error(tooLarge(file.name))
  await file.arrayBuffer().catch(() => {
    throw new Error("Error reading file")
  })
  const { files } = await sdk.admin.upload.create({ files: [file] }).catch((error: Error) => {
    throw new Error(`Not uploaded. ${error.message}`)
  })
  if (!files[0]?.url.startsWith("/uploads/")) throw new Error(notAPicture(file.name))
  return files[0].url
}
