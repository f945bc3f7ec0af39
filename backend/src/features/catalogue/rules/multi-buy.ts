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

/** One note, however many offers run. Each product's badge says which is its own. */
export function bulkNotes(running: MultiBuy[]): string[] {
  const [first] = running
  if (!first) return []
  const deals = [...new Set(running.map((offer) => deal(offer)))].join(" or ")
  const cap = running.every((offer) => mostFree(offer) === mostFree(first))
    ? `An order gets ${mostFree(first)} free at most${running.length > 1 ? " from each offer" : ""}.`
    : `An order gets as many free as the badge says, and ${Math.max(...running.map(mostFree))} at most from one offer.`
  return [`Buy in bulk: marked products are ${deals}, taken off as a discount. ${cap}`]
}
