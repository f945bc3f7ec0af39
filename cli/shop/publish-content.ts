import path from "node:path"
import { readContent } from "../content/read-content"
import { inRoot } from "../paths"
import { report } from "../report"
import { writePrivateJson } from "./data-dir"

export function contentFile(dataDir: string): string {
  return path.join(dataDir, "cache", "content.json")
}

/** A faulty file is reported and keeps its last good version. It never stops the shop. */
export async function publishContent(dataDir: string): Promise<void> {
  const { pages, articles, recipes, faults } = await readContent(
    inRoot("content"),
    path.join(dataDir, "cache", "content"),
  )
  for (const { file, line, message } of faults) report(`content/${file}:${line}: ${message}`)
  const faultyFiles = faults.map(({ file }) => file)
  writePrivateJson(contentFile(dataDir), { pages, articles, recipes, faultyFiles })
}
