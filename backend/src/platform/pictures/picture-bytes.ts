/** Above the largest files that 200-megapixel phone cameras write. */
export const MAX_PICTURE_BYTES = 64 * 1024 * 1024

type RasterFormat = "jpeg" | "png" | "gif" | "webp" | "avif"

/** The format that a file's first bytes announce, whatever its name or its server says. */
export function rasterFormatOf(bytes: Buffer): RasterFormat | null {
  const start = bytes.toString("latin1", 0, 64)
  if (start.startsWith("\xff\xd8\xff")) return "jpeg"
  if (start.startsWith("\x89PNG\r\n\x1a\n")) return "png"
  if (/^GIF8[79]a/.test(start)) return "gif"
  if (/^RIFF.{4}WEBP/s.test(start)) return "webp"
  if (/^.{4}ftyp(?:.{4})*avi[fs]/s.test(start)) return "avif"
  return null
}
