import type { MedusaContainer } from "@medusajs/framework/types"
import type { MarginLine } from "#contracts/buying/margins"
import type { DayRange } from "#contracts/common/dates"
import { vatRateOf, vatRates } from "#features/vat"
import { type ListedPack, readEveryPack, readOtherNames } from "#medusa/tables/every-pack"
import { type ActivityRows, readActivity } from "./read-activity"
import { type Activity, figuresOf } from "./rules/margin"
import { nameOf, singlesByItem } from "./rules/packs"

const NO_NAME = { brand: null, size: "", sku: null, barcode: null, supplier: "" }

function noActivity(): Activity {
  return { ordered: [], sent: [], credited: [], atTill: [], wasted: [], counted: [] }
}

/** Waste and counts go to the pack that is just that item. With none, the item is a line itself. */
function byLine(rows: ActivityRows, singles: Map<string, ListedPack>): Map<string, Activity> {
  const lines = new Map<string, Activity>()
  const activityOf = (id: string): Activity => {
    const activity = lines.get(id) ?? noActivity()
    lines.set(id, activity)
    return activity
  }
  for (const row of rows.ordered) activityOf(row.packId).ordered.push(row)
  for (const row of rows.sent) activityOf(row.packId).sent.push(row)
  for (const row of rows.credited) activityOf(row.packId).credited.push(row)
  for (const row of rows.atTill) activityOf(row.packId).atTill.push(row)
  for (const row of rows.lost)
    activityOf(singles.get(row.itemId)?.id ?? row.itemId)[row.reason].push(row)
  return lines
}

/** Every pack by name, and then whatever else was sold, wasted or counted on these days. */
export async function readMarginLines(
  container: MedusaContainer,
  range: DayRange,
): Promise<MarginLine[]> {
  const [rows, packs] = await Promise.all([
    readActivity(container, range),
    readEveryPack(container),
  ])
  const [singles, rates] = [singlesByItem(packs), vatRates()]
  const activities = byLine(rows, singles)
  const costOfItem = (itemId: string): number | null => singles.get(itemId)?.costPence ?? null

  const lines = packs.flatMap((pack): MarginLine | [] => {
    const { id, productId, typeId, parts, costPence, deleted } = pack
    const activity = activities.get(id)
    if (deleted && !activity) return []
    activities.delete(id)
    const vatRate = vatRateOf({ id: productId, typeId }, rates).rate
    const figures = figuresOf(activity ?? noActivity(), { parts, costPence, vatRate, costOfItem })
    return Object.assign(figures, nameOf(pack), { id, isPack: !deleted })
  })

  const names = await readOtherNames(container, [...activities.keys()])
  const costing = { parts: [], costPence: null, vatRate: rates.standard.rate, costOfItem }
  const others = [...activities].map(([id, activity]) => ({
    ...{ ...NO_NAME, id, isPack: false, productName: names.get(id) ?? "Deleted product" },
    ...figuresOf(activity, costing),
  }))
  // Each read lists its rows in no set order, and a page must begin where the last one ended.
  return lines.concat(others.sort((a, b) => a.id.localeCompare(b.id)))
}
