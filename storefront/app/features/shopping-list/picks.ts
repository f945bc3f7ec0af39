import type { LineChange } from "#contracts/cart/inputs"
import { MAX_LINE_QUANTITY } from "#contracts/common/limits"

export interface Picks {
  changes: LineChange[]
  /** As they were typed. */
  leftOut: string[]
  faults: Record<string, string>
}

/** The names hold the line's words, so that a draft of one list never fills in another. */
export function fieldNames(position: number, typed: string): { pack: string; quantity: string } {
  return { pack: `pack.${position}.${typed}`, quantity: `quantity.${position}.${typed}` }
}

/** Lines that come to the same pack are added together. Topping up makes a second press harmless. */
export function readPicks(form: Record<string, string>): Picks {
  const wanted = new Map<string, number>()
  const leftOut: string[] = []
  const faults: Record<string, string> = {}
  for (const [name, packId] of Object.entries(form)) {
    const [, position, typed] = /^pack\.(\d+)\.(.+)/.exec(name) ?? []
    if (!typed) continue
    const field = fieldNames(Number(position), typed).quantity
    const amount = form[field]?.normalize("NFKC").trim() ?? ""
    if (!packId || amount === "0") leftOut.push(typed)
    else if (/^\d+$/.test(amount) && Number(amount) > 0 && Number(amount) <= MAX_LINE_QUANTITY)
      wanted.set(packId, (wanted.get(packId) ?? 0) + Number(amount))
    else faults[field] = `Quantity must be a whole number from 1 to ${MAX_LINE_QUANTITY}`
  }
  const changes = [...wanted].map(([packId, quantity]): LineChange => ({
    action: "topUp",
    packId,
    quantity: Math.min(quantity, MAX_LINE_QUANTITY),
  }))
  return { changes, leftOut, faults }
}
