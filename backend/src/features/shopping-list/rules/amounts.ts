import { readPackSize } from "#contracts/catalogue/pack-size"
import type { Pack } from "#contracts/catalogue/product"
import { formatGrams } from "#contracts/catalogue/weighed"
import { MAX_LINE_QUANTITY } from "#contracts/common/limits"
import { type ListedEntry, takeSize } from "#features/catalogue"
import { gramsOfMeasure, numberIn, type Wish } from "./read-wish"

/** Above this, a number on its own more often counts eggs or cans than packs. */
const MOST_BARE_PACKS = 5

function tokensOf(text: string): string[] {
  const plain = text.normalize("NFKC").toLowerCase().replace(/[×*]/g, " x ")
  const tokens = plain.match(/\d+|\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/gu) ?? []
  return tokens.map((token) => String(numberIn(token) || token))
}

/** The products whose own name or size holds the line's number, as in "5 spice" or "6 x 330ml". */
export function namedWithNumber(typed: string, wish: Wish, entries: ListedEntry[]): ListedEntry[] {
  if (wish.count === 1) return []
  const [whole, words] = [tokensOf(typed), tokensOf(wish.words)]
  const length = whole.length - words.length + 1
  const leads = typed.endsWith(wish.words)
  const phrase = ` ${(leads ? whole.slice(0, length) : whole.slice(-length)).join(" ")} `
  const holds = (text: string | null): boolean =>
    ` ${tokensOf(text ?? "").join(" ")} `.includes(phrase)
  return entries.flatMap((entry) => {
    const { name, nativeName, brands } = entry.card
    const packs = entry.packs.filter(({ size }) => holds(size))
    if (packs.length > 0) return { ...entry, askedPacks: packs }
    return [name, nativeName, ...brands].some(holds) ? entry : []
  })
}

function piecesIn({ size }: Pack): number | null {
  const read = readPackSize(size ?? "")
  if (read?.unit === "each") return read.amount
  return Number(/(\d+) ?[x×] ?\d/i.exec(size ?? "")?.[1]) || null
}

/** The steps that cover the weight which the line gives, of goods that are sold by weight. */
export function stepsWanted({ words, count, measure }: Wish, { weighed }: Pack): number | null {
  const { size } = takeSize(words)
  const grams = measure ? gramsOfMeasure(measure) : size?.unit === "g" && size.amount
  if (!weighed || !grams) return null
  return Math.min(Math.ceil((count * grams) / weighed.stepGrams), MAX_LINE_QUANTITY)
}

/** How many of this pack the line asks for, and a word of warning where that was a guess. */
export function packsWanted(wish: Wish, pack: Pack): { quantity: number; note: string | null } {
  const { count, bare, words, vessel } = wish
  const mayCountPieces = bare && count > MOST_BARE_PACKS
  // "3 sweet potatoes" is taken as three steps, which may be far more, so its weight is said.
  const steps = stepsWanted(wish, pack) ?? (count > 1 && !mayCountPieces ? count : null)
  if (steps && pack.weighed) {
    const { stepGrams } = pack.weighed
    const note = `Sold by weight: ${steps} × ${formatGrams(stepGrams)} is about ${formatGrams(steps * stepGrams)}.`
    return { quantity: steps, note }
  }
  const [asked, sold] = [takeSize(words).size, readPackSize(pack.size ?? "")]
  const pieces = piecesIn(pack)
  if (pieces && pieces > 1 && count > 1) {
    // "6 x 330ml" counts cans, where they are sold in eights.
    const sizesPiece = asked && sold?.amount === asked.amount * pieces
    const quantity = mayCountPieces || sizesPiece || vessel ? Math.ceil(count / pieces) : count
    return { quantity, note: `This comes in packs of ${pieces}.` }
  }
  // Liquids are not counted, and nor is what the line gives a size for.
  if (!mayCountPieces || asked || sold?.unit === "ml") return { quantity: count, note: null }
  return { quantity: 1, note: `Set to 1. Change it if you meant ${count} packs.` }
}
