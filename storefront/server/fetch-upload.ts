import type { StoredUpload } from "#contracts/uploads/upload"
import { askBackend } from "./backends"

/** An upload that is kept in a bucket, or on a backend's disk. */
export async function fetchUpload(path: string): Promise<Buffer> {
  const route = `uploads/${encodeURIComponent(path)}`
  const { status, body } = await askBackend({ method: "GET", route, headers: {} })
  if (status !== 200) throw new Error(`The backend answered ${status}`)
  return Buffer.from((body as StoredUpload).base64, "base64")
}
