import type { UnitPrice } from "../../contracts/catalogue"
import { roundHalfUp } from "../money/pence"

/** The contents of a whole pack. */
export interface PackSize {
  amount: number
  unit: "g" | "ml" | "each"
}

const UNITS: Record<string, PackSize> = {
  g: { amount: 1, unit: "g" },
  kg: { amount: 1000, unit: "g" },
  ml: { amount: 1, unit: "ml" },
  cl: { amount: 10, unit: "ml" },
  l: { amount: 1000, unit: "ml" },
  litre: { amount: 1000, unit: "ml" },
  pack: { amount: 1, unit: "each" },
  piece: { amount: 1, unit: "each" },
}

// A comma before three digits could be a thousands mark, so that spelling is left unread.
const SIZE = /^(?:(\d+) ?[x×] ?)?(\d+(?:\.\d+|,\d{1,2})?) ?([a-z]+?)s?(?: ?[x×] ?(\d+))?$/

/** Reads a size such as "500 g", "1,5 l", "5 x 120g", "330ml x 6" or "6 pack". */
export function readPackSize(text: string): PackSize | null {
  const [, before, amount, unitName = "", after] = SIZE.exec(text.trim().toLowerCase()) ?? []
  const unit = Object.hasOwn(UNITS, unitName) ? UNITS[unitName] : undefined
  if (!amount || !unit) return null
  const total =
    Number(before ?? 1) * Number(after ?? 1) * Number(amount.replace(",", ".")) * unit.amount
  const rounded = Number(total.toFixed(3))
  return rounded > 0 ? { amount: rounded, unit: unit.unit } : null
}

export function unitPrice(pricePence: number, size: PackSize | null): UnitPrice | null {
  if (!size) return null
  if (size.unit === "each") return { pence: roundHalfUp(pricePence / size.amount), per: "item" }
  const pence = roundHalfUp((pricePence * 1000) / size.amount)
  return { pence, per: size.unit === "g" ? "kg" : "litre" }
}
