import { sdk } from "./sdk"

export const PICTURE_TYPES = "image/jpeg,image/png,image/webp,image/avif,image/gif"
const MOST_MEGABYTES = 20
export const PICTURE_RULE = `JPEG, PNG, WebP, AVIF or GIF, up to ${MOST_MEGABYTES} MB`

async function isPicture(file: File): Promise<boolean> {
  const bitmap = await createImageBitmap(file).catch(() => null)
  bitmap?.close()
  return bitmap !== null && PICTURE_TYPES.split(",").includes(file.type)
}

/** Gives the address of the stored picture. */
export async function uploadPicture(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES * 1024 * 1024) {
    throw new Error(`${file.name} is larger than ${MOST_MEGABYTES} MB`)
  }
  if (!(await isPicture(file))) {
    throw new Error(`${file.name} is not a picture that can be used. Choose a ${PICTURE_RULE}.`)
  }
  const { files } = await sdk.admin.upload.create({ files: [file] }).catch((error: Error) => {
    throw new Error(`${file.name} could not be uploaded: ${error.message}`)
  })
  if (!files[0]) throw new Error(`${file.name} could not be uploaded`)
  return files[0].url
}
