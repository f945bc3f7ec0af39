import { NOT_PICKED, type ShelfStock, type Tote } from "#contracts/picking/walk"
import type { BatchMark } from "#contracts/stock/date-mark"
import type { WalkLine } from "./walk-lines"

export const UNIT = "5012345678900"
export const CASE = "15012345678907"

export function batch(code: string, day: string): BatchMark {
  return { code, date: { kind: "useBy", day } }
}

export function stockOf(more: Partial<ShelfStock>): ShelfStock {
  return {
    take: [],
    batches: [],
    earliestDay: "2027-01-05",
    isOneBatch: false,
    recalls: [],
    ...more,
  }
}

export function lineOf(more: Partial<WalkLine> = {}): WalkLine {
  return {
    ...{ id: "a", orderId: "order", packId: "tofu", name: "Tofu", brand: null, size: null },
    ...{ nativeName: null, nativeLanguage: null, picture: null, shelf: "", temperature: "ambient" },
    ...{ ageRestricted: false, stepGrams: null, stock: null, substitutable: false, wanted: 1 },
    ...{ pick: NOT_PICKED, substitute: null, version: 0, fault: null },
    ...{ tote: 1, toteId: "order", isStopped: false },
    codes: [
      { code: UNIT, units: 1 },
      { code: CASE, units: 6 },
    ],
    ...more,
  }
}

export function toteOf(lines: Tote["lines"], more: Partial<Tote> = {}): Tote {
  return { id: "order", tote: 1, round: "1", version: 1, stop: null, lines, ...more } as Tote
}
