import { worthOfGrams } from "../catalogue/weighed"
import type { Paged } from "../common/paging"
import type { BatchRow } from "./movement"

export const REDUCED_SHELF = { slug: "reduced-to-clear", name: "Reduced to clear" }

export interface ShortDatedBatch extends BatchRow {
  /** Null for an item that is sold only inside kits. */
  variantId: string | null
  productName: string
  brand: string | null
  size: string
  shelf: string
  /** The ordinary shelf price. Null while the product is not on sale. */
  pricePence: number | null
  /** It is sold by weight, so that price and any reduced one are per kg. */
  stepGrams?: number
}

/** What one is on sale for, at its typical weight if it is weighed. */
export function worthOfOne(
  batch: Pick<ShortDatedBatch, "pricePence" | "reducedPence" | "stepGrams">,
): number | null {
  const pence = batch.reducedPence ?? batch.pricePence
  return pence && batch.stepGrams ? worthOfGrams({ perKgPence: pence }, batch.stepGrams) : pence
}

/** The totals cover every page. */
export interface ShortDates extends Paged<ShortDatedBatch> {
  units: number
  /** At the price that each is on sale for. */
  shelfPence: number
  /** Of those whose cost is known. */
  costPence: number
}
