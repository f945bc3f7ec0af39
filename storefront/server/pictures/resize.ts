import sharp, { type Sharp } from "sharp"
import { rasterFormatOf } from "../../../backend/src/platform/pictures/picture-bytes"

export type Format = "avif" | "webp" | "jpeg"

const PAGE_COLOUR = "#f7f0e1"
const MAX_HEIGHT_IN_WIDTHS = 3
const TIMEOUT_SECONDS = 30

// Phones write JPEGs of up to 200 megapixels, and only JPEG can be shrunk as it is decoded.
const MAX_JPEG_PIXELS = 250_000_000
const MAX_OTHER_PIXELS = 70_000_000

const ENCODERS: Record<Format, (picture: Sharp) => Sharp> = {
  // The default effort takes five times as long for a file only a little smaller.
  avif: (picture) => picture.avif({ quality: 55, effort: 2 }),
  webp: (picture) => picture.webp({ quality: 80, smartSubsample: true }),
  jpeg: (picture) =>
    picture.flatten({ background: PAGE_COLOUR }).jpeg({ quality: 82, progressive: true }),
}

/** Takes bytes, not a path, so that an SVG has no folder from which to draw in other files. */
export function resize(original: Buffer, width: number, format: Format): Promise<Buffer> {
  const picture = sharp(original, {
    autoOrient: true,
    // Some phones write JPEGs that raise harmless warnings.
    failOn: "error",
    limitInputPixels: rasterFormatOf(original) === "jpeg" ? MAX_JPEG_PIXELS : MAX_OTHER_PIXELS,
  })
    .resize(width, width * MAX_HEIGHT_IN_WIDTHS, { fit: "inside", withoutEnlargement: true })
    .timeout({ seconds: TIMEOUT_SECONDS })
  return ENCODERS[format](picture).toBuffer()
}
