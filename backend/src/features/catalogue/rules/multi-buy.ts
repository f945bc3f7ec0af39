import { readFacts } from "#contracts/catalogue/facts"
import type { MultiBuy } from "#medusa/tables/promotions"
import { type PromotableProduct, surelyMeets } from "./promotion-rules"

// A cap that no household's order reaches is left to the small print.
const LEAST_UNBADGED_CAP = 100

/** Medusa gives only whole lots of free items, up to its maximum for the order. */
function mostFree({ get, maxQuantity }: MultiBuy): number {
  return maxQuantity - (maxQuantity % get)
}

function deal({ buy, get }: MultiBuy, price?: string): string {
  return `${buy + get} for ${price ?? buy}`
}

/** For a badge: "3 for 2", or "3 for 2, once per order". With a price, "3 for £2.40". */
export function multiBuyWording(offer: MultiBuy, price?: string): string {
  const most = mostFree(offer)
  if (most >= LEAST_UNBADGED_CAP) return deal(offer, price)
  return `${deal(offer, price)}, ${most === offer.get ? "once per order" : `up to ${most} free`}`
}

/** The promotion that buying several of this product alone would earn. */
export function multiBuyFor(
  product: PromotableProduct & { metadata: Record<string, unknown> },
  dearestPackPence: number,
  running: MultiBuy[],
): MultiBuy | null {
  if (!product.discountable) return null
  const earned = ({ buy, get, budgetPence, rules }: MultiBuy): boolean =>
    surelyMeets(product, rules) &&
    buy + get <= (readFacts(product.metadata).orderLimit ?? Infinity) &&
    get * dearestPackPence <= (budgetPence ?? Infinity)
  return running.find(earned) ?? null
}

export function bulkNotes(running: MultiBuy[]): string[] {
  const notes = running.map(
    (offer) =>
      `Buy in bulk: marked products are ${deal(offer)}, taken off as a discount. An order gets ${mostFree(offer)} free at most.`,
  )
  return [...new Set(notes)]
}
