import { createHash, randomUUID } from "node:crypto"
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises"
import path from "node:path"
import { LRUCache } from "lru-cache"

/** An entry, or the half-written file of one. Anything else in the folder is left alone. */
const OWN_FILE = /^[0-9a-f]{64}(\..+\.part)?$/

/**
 * Files by key, dropping the least recently used beyond a total size. It never rejects:
 * a full or read-only disk makes pictures slower, not missing.
 */
export class DiskCache {
  /** Sizes by file name. */
  private readonly sizes: LRUCache<string, number>
  private readonly evictions: Promise<void>[] = []
  private readonly ready: Promise<void>

  constructor(
    private readonly folder: string,
    maxSize: number,
  ) {
    this.sizes = new LRUCache({
      maxSize,
      // A crash can leave an empty file, and the library refuses a size of 0.
      sizeCalculation: (size) => size || 1,
      noDisposeOnSet: true,
      dispose: (_size, name) => this.evictions.push(this.removeFile(name)),
    })
    this.ready = this.countExistingFiles()
  }

  async read(key: string): Promise<Buffer | null> {
    await this.ready
    const name = fileName(key)
    const bytes = await readFile(path.join(this.folder, name)).catch(() => null)
    if (!bytes?.length) return null
    this.sizes.set(name, bytes.length)
    return bytes
  }

  async write(key: string, bytes: Buffer): Promise<void> {
    await this.ready
    const name = fileName(key)
    const partName = `${name}.${randomUUID()}.part`
    try {
      await mkdir(this.folder, { recursive: true })
      await writeFile(path.join(this.folder, partName), bytes)
      await rename(path.join(this.folder, partName), path.join(this.folder, name))
    } catch (error) {
      console.warn(`Could not write to the picture cache: ${String(error)}`)
      return this.removeFile(partName)
    }
    this.sizes.set(name, bytes.length)
    await Promise.all(this.evictions.splice(0))
  }

  async remove(key: string): Promise<void> {
    await this.ready
    this.sizes.delete(fileName(key))
    await Promise.all(this.evictions.splice(0))
  }

  private async countExistingFiles(): Promise<void> {
    const names = await readdir(this.folder).catch((): string[] => [])
    const found = await Promise.all(
      names
        .filter((name) => OWN_FILE.test(name))
        .map(async (name) => {
          const stats = await stat(path.join(this.folder, name)).catch(() => null)
          return stats ? [{ name, size: stats.size, written: stats.mtimeMs }] : []
        }),
    )
    const oldestFirst = found.flat().sort((a, b) => a.written - b.written)
    for (const { name, size } of oldestFirst) this.sizes.set(name, size)
  }

  private async removeFile(name: string): Promise<void> {
    await rm(path.join(this.folder, name)).catch(() => undefined)
  }
}

function fileName(key: string): string {
  return createHash("sha256").update(key).digest("hex")
}
