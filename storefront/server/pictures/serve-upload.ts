import path from "node:path"
import type { Request, Response } from "express"
import { decodeFilePath, findFile } from "./local-file"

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
  uploadsDir: string,
): Promise<boolean> {
  const filePath = decodeFilePath(request.path.slice("/uploads/".length))
  const file = filePath === null ? null : await findFile(uploadsDir, filePath)
  if (!file) return false

  // Anything but a picture is a download, so that no page can load it as a script or a style.
  const type = PICTURE_TYPES[path.extname(file.path).toLowerCase()]
  response.set({
    "Content-Type": type ?? "application/octet-stream",
    "Content-Disposition": type ? "inline" : "attachment",
    "Content-Security-Policy": SANDBOX,
    "X-Content-Type-Options": "nosniff",
  })
  // Hidden files are refused above; this lets the uploads folder itself sit in a hidden one.
  response.sendFile(file.path, { dotfiles: "allow", maxAge: "1h" })
  return true
}
