import path from "node:path"
import type { Request, Response } from "express"
import { decodeFilePath } from "./local-file"
import type { Sources } from "./sources"

const PICTURE_TYPES: Partial<Record<string, string>> = {
  ".avif": "image/avif",
  ".gif": "image/gif",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
}

const SANDBOX = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"

/** Answers `/uploads/<path>` with the file as it was uploaded. False if there is none. */
export async function serveUpload(
  request: Request,
  response: Response,
  sources: Sources,
): Promise<boolean> {
  const filePath = decodeFilePath(request.path.slice("/uploads/".length))
  const source = filePath && (await sources.find({ kind: "uploads", path: filePath }))
  const content = source && (source.file ?? (await source.read().catch(() => null)))
  if (!content) return false

  // Anything but a picture is a download, so that no page can load it as a script or a style.
  const type = PICTURE_TYPES[path.extname(source.name).toLowerCase()]
  response.set({
    "Content-Type": type ?? "application/octet-stream",
    "Content-Disposition": type ? "inline" : "attachment",
    "Content-Security-Policy": SANDBOX,
    "X-Content-Type-Options": "nosniff",
  })
  // Hidden files are refused above; this lets the uploads folder itself sit in a hidden one.
  if (typeof content === "string") response.sendFile(content, { dotfiles: "allow", maxAge: "1h" })
  else response.set("Cache-Control", "public, max-age=3600").send(content)
  return true
}
