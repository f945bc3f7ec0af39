import { createHash, randomUUID } from "node:crypto"
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises"
import path from "node:path"
import { z } from "zod"

const CACHE_FILE = "content.json"
const READER_FOLDERS = [
  ".",
  "../../backend/src/features/content/rules",
  "../../backend/src/contracts",
]

const cacheSchema = z.object({
  fingerprint: z.string(),
  /** Trusted as it stands while the fingerprint, which covers the code that made it, is unchanged. */
  result: z.unknown(),
  /** Kept as text, not as a tree, so that it outlives a change to the tree's shape. */
  lastGoodText: z.record(z.string(), z.string()),
})

interface Cache<Result> extends z.infer<typeof cacheSchema> {
  result: Result
}

/** Changes whenever the input, or the code that reads it, does. */
export async function fingerprintOf(input: unknown): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify(input))
  for (const folder of READER_FOLDERS.map((name) => path.join(import.meta.dirname, name))) {
    const names = (await readdir(folder, { recursive: true })).filter((name) =>
      name.endsWith(".ts"),
    )
    for (const name of names.sort()) hash.update(await readFile(path.join(folder, name)))
  }
  return hash.digest("hex")
}

/** A missing or damaged cache only costs a fresh read. */
export async function loadCache<Result>(cacheDir: string): Promise<Cache<Result> | null> {
  await mkdir(cacheDir, { recursive: true })
  try {
    const json = await readFile(path.join(cacheDir, CACHE_FILE), "utf8")
    return cacheSchema.parse(JSON.parse(json)) as Cache<Result>
  } catch {
    return null
  }
}

export async function saveCache<Result>(cacheDir: string, cache: Cache<Result>): Promise<void> {
  // Renaming is atomic, so a stop half-way cannot lose the last good versions.
  const draft = path.join(cacheDir, `${randomUUID()}.tmp`)
  await writeFile(draft, JSON.stringify(cache))
  await rename(draft, path.join(cacheDir, CACHE_FILE))
}
