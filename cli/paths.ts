import path from "node:path"
import { fileURLToPath } from "node:url"

export const ROOT = path.dirname(path.dirname(fileURLToPath(import.meta.url)))

export function inRoot(...parts: string[]): string {
  return path.join(ROOT, ...parts)
}
