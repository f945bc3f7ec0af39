import { createHash } from "node:crypto"
import type { Request, Response } from "express"
import { PICTURE_WIDTHS } from "#contracts/common/pictures"
import { parseRefs, type Ref } from "./picture-ref"
import type { Sources } from "./sources"
import { type Accepted, FAILURE_SECONDS, type Variant, type Variants } from "./variants"

// Not "immutable": a picture can be replaced at the same address.
const PICTURE_SECONDS = 30 * 24 * 60 * 60

interface Pictures {
  sources: Sources
  variants: Variants
  shopKey: string
}

/** Answers `/pictures/<width>/<ref>`. False if the address names no picture. */
export async function servePicture(
  request: Request,
  response: Response,
  { sources, variants, shopKey }: Pictures,
): Promise<boolean> {
  const [, widthText, refText = ""] = /^\/pictures\/(\d+)\/(.+)$/.exec(request.url) ?? []
  const width = PICTURE_WIDTHS.find((known) => String(known) === widthText)
  const refs = parseRefs(refText, shopKey)
  if (!width || !refs) return false

  const accepted = acceptedFormats(request)
  const candidates: Ref[] = [...refs, { kind: "placeholder" }]
  for (const [index, ref] of candidates.entries()) {
    const source = await sources.find(ref)
    const variant = source && (await variants.get(source, width, accepted))
    if (!variant) continue
    send(response, variant, index === 0 ? PICTURE_SECONDS : FAILURE_SECONDS)
    return true
  }
  throw new Error("The placeholder picture could not be drawn")
}

/** Only a format named outright counts: bots and e-mail programs claim to accept everything. */
function acceptedFormats(request: Request): Accepted {
  const types = request.accepts().map((type) => type.toLowerCase())
  return { avif: types.includes("image/avif"), webp: types.includes("image/webp") }
}

function send(response: Response, { bytes, format }: Variant, seconds: number): void {
  response.vary("Accept").set({
    "Content-Type": `image/${format}`,
    "Cache-Control": `public, max-age=${seconds}`,
    ETag: `"${createHash("sha256").update(bytes).digest("base64url")}"`,
    "X-Content-Type-Options": "nosniff",
    // Webmail shows these pictures from its own origin.
    "Cross-Origin-Resource-Policy": "cross-origin",
  })
  response.send(bytes)
}
