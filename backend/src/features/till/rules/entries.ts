import { createHash } from "node:crypto"
import type { ImportFault } from "#contracts/import/report"
import type { UnknownCode } from "#contracts/till/report"
import type { SaleTime, TillLine } from "./till-line"

export const TILL_KEY = "till:"

export interface PackMatch {
  packId: string
  /** How many of the pack the code stands for: more than one on a case. */
  units: number
  /** Set if it is sold by weight. */
  stepGrams?: number | null
  vatRate?: number
}

/** All of one pack that was sold, or that came back, on one occasion. */
export interface Entry {
  /** The same however the lines were ordered, split or sent. */
  key: string
  packId: string
  /** In packs, and above zero. For goods sold by weight, it need not be whole. */
  quantity: number
  isRefund: boolean
  stepGrams?: number | null
  vatRate?: number
  takingsPence: number | null
  till: string
  receipt: string
  when: SaleTime | null
}

/** A spreadsheet drops the zeros that lead a number. */
function plain(name: string): string {
  return name.toUpperCase().replace(/^#?0*(?=.)/, "")
}

/**
 * What tells a sale from all others, after the name of the way in which it does. Many tills number each
 * day's receipts afresh, and a spreadsheet drops a time's seconds.
 */
export function occasionOf({
  till,
  receipt,
  when,
}: Pick<TillLine, "till" | "receipt" | "when">): [string, ...string[]] {
  const [day, minute] = [when?.day ?? "", when?.minute ?? ""]
  if (receipt) return [day ? "receipt" : "undated", plain(till), day, plain(receipt)]
  return [minute ? "minute" : "day", plain(till), day, minute]
}

function hashOf(named: unknown[], length: number): string {
  return createHash("sha256").update(JSON.stringify(named)).digest("base64url").slice(0, length)
}

/** The till has a part to itself, so that the same sale can be found under another till's name. */
function keyOf(line: TillLine, packId: string): string {
  const [way, till, ...occasion] = occasionOf(line)
  const sale = hashOf([...occasion, packId, line.quantity < 0], 24)
  return `${TILL_KEY}${way}:${sale}:${hashOf([till], 8)}`
}

export function partsOfKey(key: string): Record<"way" | "sale" | "till", string> {
  const [, way = "", sale = "", till = ""] = key.split(":")
  return { way, sale, till }
}

/** Null unless it is sold by weight. */
export function gramsOf({ quantity, stepGrams }: Entry): number | null {
  return stepGrams ? Math.round(quantity * stepGrams) : null
}

/** Adds up a till's lines. */
export class Entries {
  private readonly byKey = new Map<string, Entry>()
  private readonly unknownByCode = new Map<string, UnknownCode>()

  readonly refused: ImportFault[] = []

  add(line: TillLine, match: PackMatch | undefined): void {
    if (!match) return this.addUnknown(line)
    const { till, receipt, when, takingsPence, grams, unlessWeighed } = line
    if (unlessWeighed && !match.stepGrams) return void this.refused.push(unlessWeighed)
    const steps = grams && match.stepGrams && grams / match.stepGrams
    const [key, quantity] = [
      keyOf(line, match.packId),
      steps || Math.abs(line.quantity) * match.units,
    ]
    const entry = this.byKey.get(key)
    if (!entry) {
      const sold = { packId: match.packId, quantity, isRefund: line.quantity < 0, takingsPence }
      const { stepGrams, vatRate } = match
      return void this.byKey.set(key, { key, ...sold, stepGrams, vatRate, till, receipt, when })
    }
    entry.quantity += quantity
    const isPriced = entry.takingsPence !== null && takingsPence !== null
    entry.takingsPence = isPriced ? (entry.takingsPence ?? 0) + takingsPence : null
  }

  /** Each pack's together, so that its stock is read few times, and the earliest first. */
  get sorted(): Entry[] {
    const rank = ({ packId, when, isRefund }: Entry): string => `${packId} ${when?.at} ${isRefund}`
    const ranked = [...this.byKey.values()].map((entry) => ({ entry, rank: rank(entry) }))
    return ranked
      .sort((a, b) => Number(a.rank > b.rank) - Number(a.rank < b.rank))
      .map(({ entry }) => entry)
  }

  /** The most sold first. */
  get unknown(): UnknownCode[] {
    return [...this.unknownByCode.values()].sort((a, b) => b.quantity - a.quantity)
  }

  private addUnknown({ barcode, sku, name, quantity }: TillLine): void {
    const code = barcode || sku
    const known = this.unknownByCode.get(code || name) ?? { code, name, quantity: 0 }
    this.unknownByCode.set(code || name, {
      ...known,
      quantity: Number((known.quantity + quantity).toFixed(3)),
    })
  }
}
