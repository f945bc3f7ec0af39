import { callTo } from "../../backend/src/contracts/common/call"
import type { ReplyOf } from "../../backend/src/contracts/routes"
import { askBackend } from "./backends"

/** An upload that is kept in a bucket, or on a backend's disk. */
export async function fetchUpload(path: string): Promise<Buffer> {
  const route = "GET /shop/uploads/:key"
  const { status, body } = await askBackend({ ...callTo(route, { key: path }), headers: {} })
  if (status !== 200) throw new Error(`The backend answered ${status}`)
  return Buffer.from((body as ReplyOf<typeof route>).base64, "base64")
}
