import { readFileSync, statSync } from "node:fs"
import type { Page } from "../contracts/pages"
import { environment } from "../environment"

let loaded: { modified: number; pages: Page[] } | undefined

/** The start command reads content/ into one file, and rewrites it on each change under `npm run dev`. */
export function publishedPages(): Page[] {
  const file = environment().CONTENT_FILE
  const modified = statSync(file).mtimeMs
  if (loaded?.modified !== modified) {
    loaded = { modified, pages: JSON.parse(readFileSync(file, "utf8")) as Page[] }
  }
  return loaded.pages
}
