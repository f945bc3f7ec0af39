import { deflateRawSync, inflateRawSync } from "node:zlib"
import { MAX_LIST_LENGTH } from "#contracts/shopping-list/list"

const MOST_BYTES = 4 * MAX_LIST_LENGTH

/**
 * A list lives in the address, so that Back and a bookmark find it again. Percent-encoded, a long
 * one in Thai or Chinese would be more than proxies accept.
 */
export function listPath(text: string): string {
  return `/list?l=${deflateRawSync(text).toString("base64url")}`
}

/** Null if the address was cut short or altered. */
export function listIn(url: string): string | null {
  const packed = new URL(url).searchParams.get("l")
  if (!packed) return ""
  try {
    return inflateRawSync(Buffer.from(packed, "base64url"), {
      maxOutputLength: MOST_BYTES,
    }).toString()
  } catch {
    return null
  }
}
