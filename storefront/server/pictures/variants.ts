import { LRUCache } from "lru-cache"
import pMemoize from "p-memoize"
import type { DiskCache } from "./disk-cache"
import type { JobQueue } from "./job-queue"
import { resize, type Format } from "./resize"
import type { Source } from "./sources"

export interface Variant {
  bytes: Buffer
  format: Format
}

/** What a client can show, beyond the JPEG that all of them can. */
export type Accepted = Record<"avif" | "webp", boolean>

/** How long a failure is remembered, so that each page view does not try it again. */
export const FAILURE_SECONDS = 60

/** Makes and keeps each picture's sizes and formats. */
export class Variants {
  /** Calls that overlap with one key share one job. */
  private readonly once = pMemoize((_key: string, job: () => Promise<Buffer | null>) => job(), {
    cache: false,
  })
  private readonly failures = new LRUCache<string, true>({
    max: 10_000,
    ttl: FAILURE_SECONDS * 1000,
    perf: Date,
  })

  constructor(
    private readonly cache: DiskCache,
    private readonly queue: JobQueue,
  ) {}

  /** The best format that can be had without waiting for AVIF. Null if the source is no good. */
  async get(source: Source, width: number, accepted: Accepted): Promise<Variant | null> {
    const avif = accepted.avif ? await this.cache.read(variantKey(source, width, "avif")) : null
    if (avif) return { bytes: avif, format: "avif" }

    const format = accepted.webp ? "webp" : "jpeg"
    const key = variantKey(source, width, format)
    const bytes = await this.once(
      key,
      async () => (await this.cache.read(key)) ?? this.makeNow(source, width, format),
    )
    if (!bytes) return null
    if (accepted.avif) this.makeAvifLater(source, width)
    return { bytes, format }
  }

  private async makeNow(source: Source, width: number, format: Format): Promise<Buffer | null> {
    if (this.failures.has(source.key)) return null
    try {
      await source.prefetch?.()
      return await this.queue.run(() => this.make(source, width, format))
    } catch (error) {
      this.noteFailure(source.key, source, error)
      await source.discard?.()
      return null
    }
  }

  private makeAvifLater(source: Source, width: number): void {
    const key = variantKey(source, width, "avif")
    if (this.failures.has(key)) return
    void this.once(key, async () => {
      try {
        return await this.queue.runWhenIdle(() => this.make(source, width, "avif"))
      } catch (error) {
        this.noteFailure(key, source, error)
        return null
      }
    })
  }

  private async make(source: Source, width: number, format: Format): Promise<Buffer> {
    const bytes = await resize(await source.read(), width, format)
    await this.cache.write(variantKey(source, width, format), bytes)
    return bytes
  }

  private noteFailure(key: string, source: Source, error: unknown): void {
    this.failures.set(key, true)
    console.warn(`Could not make a picture from ${source.name}: ${String(error)}`)
  }
}

function variantKey(source: Source, width: number, format: Format): string {
  return `${width}:${format}:${source.key}`
}
