import { z } from "zod"
import { picturesOf } from "#features/catalogue"
import type { HeldProduct } from "#medusa/tables/held-products"
import { describeError } from "#platform/describe-error"
import { TOO_SLOW } from "#platform/pictures/fetch-picture"
import { faultAt, type Notes } from "./rules/plan/notes"
import type { ImportedProduct } from "./rules/read/imported-product"

const OWN_PICTURE = /^\/(uploads|art)\/./
// Each costs the whole time limit, and a file can name thousands of pictures on one dead site.
const MAX_TIMEOUTS_IN_A_ROW = 10

export interface Copied {
  /** Undefined leaves the product's pictures as they are. */
  pictures?: string[]
  /** The address that each stored picture was fetched from. */
  sources?: Record<string, string>
}

/** Turns the addresses in a file into the shop's own pictures, fetching each at most once. */
export class PictureCopies {
  private readonly copies = new Map<string, Promise<string>>()
  private readonly timeouts = new Map<string, number>()

  /** `copy` stores the picture at an address, and gives its path in the shop. */
  constructor(private readonly copy: (address: string) => Promise<string>) {}

  async of(given: ImportedProduct, held: HeldProduct | null, notes: Notes): Promise<Copied> {
    if (!given.pictures?.length) return { pictures: given.pictures }
    const earlier = z.record(z.string(), z.string()).catch({}).parse(held?.metadata.picture_sources)
    const kept = held ? picturesOf(held) : []
    const pictures = new Set<string>()
    const sources: Record<string, string> = {}
    for (const address of given.pictures) {
      try {
        const path =
          kept.find((each) => each === address || earlier[each] === address) ??
          (OWN_PICTURE.test(address) ? address : await this.once(address))
        const source = path === address ? earlier[path] : address
        pictures.add(path)
        if (source) sources[path] = source
      } catch (error) {
        const message = `The picture ${address} was left out: ${describeError(error)}`
        notes.warnings.push(faultAt(given, "pictures", message))
      }
    }
    return pictures.size > 0 ? { pictures: [...pictures], sources } : {}
  }

  private once(address: string): Promise<string> {
    const copy = this.copies.get(address) ?? this.attempt(address)
    this.copies.set(address, copy)
    return copy
  }

  private async attempt(address: string): Promise<string> {
    const { host } = new URL(address)
    const timeouts = (): number => this.timeouts.get(host) ?? 0
    if (timeouts() >= MAX_TIMEOUTS_IN_A_ROW) throw new Error(`${host} is not answering`)
    try {
      const path = await this.copy(address)
      this.timeouts.delete(host)
      return path
    } catch (error) {
      if (describeError(error) === TOO_SLOW) this.timeouts.set(host, timeouts() + 1)
      throw error
    }
  }
}
