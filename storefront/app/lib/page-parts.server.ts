import { LRUCache } from "lru-cache"
import type { PartSlots } from "./reused"
import { PART_TAG } from "./reused"

const MAX_BYTES = 48 * 1024 * 1024
// React escapes every "<" in text, so only `Reused` can have written these tags.
const MARKED = new RegExp(`<${PART_TAG} slot="(\\d+)">(.*?)</${PART_TAG}>`, "s")

// Keyed by everything that a part was made from, so an entry can fall out of use but never out of date.
const kept = new LRUCache<string, Buffer>({
  maxSize: MAX_BYTES,
  sizeCalculation: (html, key): number => html.length + 2 * key.length,
})

/** The reused parts of one page: noted while it renders, then filled in or kept. */
export class PageParts implements PartSlots {
  private readonly parts: { key: string; html: Buffer | undefined }[] = []

  claim(inputs: unknown[]): { slot: number; isKnown: boolean } {
    const key = JSON.stringify(inputs)
    const html = kept.get(key)
    return { slot: this.parts.push({ key, html }) - 1, isKnown: html !== undefined }
  }

  /** For a Server-Timing header, from which the benchmark takes its hit rate. */
  get tally(): string {
    return `reused;desc="${this.parts.filter(({ html }) => html).length}/${this.parts.length}"`
  }

  assemble(page: string): Buffer<ArrayBuffer> {
    const pieces = page.split(MARKED)
    const bytes: Buffer[] = []
    for (let at = 0; at < pieces.length; at += 3) {
      const [between = "", slot, rendered = ""] = pieces.slice(at, at + 3)
      const part = this.parts[Number(slot)]
      bytes.push(Buffer.from(between))
      if (part) bytes.push(part.html ?? keep(part.key, rendered))
    }
    return Buffer.concat(bytes)
  }
}

function keep(key: string, rendered: string): Buffer {
  // Not from Node's shared pool, where one small buffer keeps a whole block alive.
  const html = Buffer.allocUnsafeSlow(Buffer.byteLength(rendered))
  html.write(rendered)
  kept.set(key, html)
  return html
}
