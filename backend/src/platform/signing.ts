import { createHmac, timingSafeEqual } from "node:crypto"
import { type PictureRef, REMOTE_SIGNATURE } from "#contracts/common/pictures"
import { environment } from "./environment"
import { toPictureRef } from "./rules/picture-ref"

/** A short signature that only this shop can make. Start each kind of message with its own word. */
export function signed(message: string): string {
  const signature = createHmac("sha256", environment().SHOP_KEY).update(message).digest("base64url")
  return signature.slice(0, REMOTE_SIGNATURE.length)
}

export function isSameSecret(given: unknown, expected: string): boolean {
  if (typeof given !== "string") return false
  const [a, b] = [Buffer.from(given), Buffer.from(expected)]
  return a.length === b.length && timingSafeEqual(a, b)
}

export function pictureRef(address: string | null | undefined): PictureRef | null {
  return toPictureRef(address, environment().PUBLIC_URL, (direct) =>
    signed(REMOTE_SIGNATURE.prefix + direct),
  )
}
