import type { DayRange } from "../common/dates"
import type { ImportFault } from "../import/report"

export const MAX_SENT_LINES = 1000
export const MAX_TILL_QUANTITY = 10_000
export const MAX_TILL_NAME = 100

/** What the till sold under a code that no pack has. */
export interface UnknownCode {
  /** Empty if the till gave none, as for goods rung up by their price. */
  code: string
  name: string
  /** Less any that came back. */
  quantity: number
}

export interface TillPack {
  packId: string
  name: string
  size: string
  sold: number
  returned: number
  /** Afterwards. Null for a kit, whose parts hold its stock. */
  onShelf: number | null
}

/** In packs. */
export interface TillTotals {
  sold: number
  returned: number
  /** Sales and refunds that had been sent before, and so were left out. */
  alreadyRecorded: number
}

export interface SalesReport extends TillTotals {
  unknown: UnknownCode[]
  warnings: string[]
}

/** Its lists are cut short, and their full lengths are given. */
export interface TillFileReport extends TillTotals {
  /** It has neither dates nor receipts, and nothing is read until its day is given. */
  needsDay: boolean
  /** Why its sales may have been recorded before. They are among the warnings too. */
  doubts: string[]
  days: DayRange | null
  packs: TillPack[]
  packCount: number
  unknown: UnknownCode[]
  unknownCount: number
  errors: ImportFault[]
  errorCount: number
  warnings: ImportFault[]
  warningCount: number
}
