import type { Paged } from "../common/paging"
import type { PackName } from "./reorder"

export const MARGIN_SORTS = {
  sales: "Highest sales",
  mostSold: "Most sold",
  leastSold: "Least sold",
  margin: "Highest margin",
  leastMargin: "Lowest margin %",
  waste: "Most waste",
  countLoss: "Most lost in counts",
  name: "Name",
}
export type MarginSort = keyof typeof MARGIN_SORTS

/** An amount that is null is unknown. Only `takingsPence` has VAT in it. */
export interface MarginFigures {
  units: number
  /** Of the units, those that a till sold. */
  tillUnits: number
  /** Of those, the ones that came with no takings. They are in no amount. */
  unpricedUnits: number
  takingsPence: number | null
  salesPence: number | null
  costPence: number | null
  marginPence: number | null
  /** Of sales. Null too where there were none. */
  marginPercent: number | null
  wastedUnits: number
  wastedPence: number | null
  /** What counts found, less what they missed. */
  countedUnits: number
  countedPence: number | null
}

export interface MarginLine extends PackName, MarginFigures {
  id: string
  /** False for a deleted pack, and for what was never one: an order's custom item, or a part of a kit. */
  isPack: boolean
}

export interface Margins extends Paged<MarginLine> {
  /** False while the shop takes no live payments, when demo and test orders are counted. */
  live: boolean
  /** Of every page. Each amount adds up the lines that have it, and is null if there are only unknown ones. */
  total: MarginFigures
  /** How many lines each total leaves out. */
  unknown: Record<"margin" | "waste", number>
}
