import { realpath, stat } from "node:fs/promises"
import path from "node:path"

export interface LocalFile {
  path: string
  size: number
  /** Changes when the file is replaced or edited. */
  version: string
}

// Medusa stores files that are not for the public, such as exports, with the prefix "private-".
const FORBIDDEN_SEGMENT = /^$|^\.|^private-|[/\\\0]/i

/** Decodes a URL's path. Null if it is malformed, climbs out of its folder or names a hidden file. */
export function decodeFilePath(encoded: string): string | null {
  try {
    const segments = encoded.split("/").map(decodeURIComponent)
    return segments.some((segment) => FORBIDDEN_SEGMENT.test(segment)) ? null : segments.join("/")
  } catch {
    return null
  }
}

/** Null unless this is an ordinary file that is still inside the folder once links are followed. */
export async function findFile(folder: string, filePath: string): Promise<LocalFile | null> {
  try {
    const [root, real] = await Promise.all([
      realpath(folder),
      realpath(path.join(folder, filePath)),
    ])
    const stats = await stat(real)
    if (!real.startsWith(root + path.sep) || !stats.isFile()) return null
    return { path: real, size: stats.size, version: `${stats.size}:${stats.ctimeMs}:${stats.ino}` }
  } catch {
    return null
  }
}
