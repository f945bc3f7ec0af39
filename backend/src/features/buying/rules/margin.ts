import type { MarginFigures } from "#contracts/buying/margins"
import { penceLessVat, roundHalfUp } from "#contracts/common/pence"
import type { ListedPack } from "#medusa/tables/every-pack"

/** What orders hold of one pack, after credit notes. */
export interface Ordered {
  units: number
  pence: number
  vatPence: number
}

/** Units of one item that went out for those orders with a cost, less those that came back. */
export interface Sent {
  itemId: string
  units: number
  costPence: number
}

/** What one order with a credit note sent of an item, and how many of the pack it is left with. */
export interface Credited {
  itemId: string
  sentUnits: number
  packsLeft: number
}

/** Movements of one item, added up. Goods that left are above zero. */
export interface Moved {
  itemId: string
  units: number
  /** Of those that had a cost at the time. */
  costPence: number
  uncostedUnits: number
}

/** Its costs leave out the units that came with no takings, so that they are not taken for a loss. */
export interface TillSales extends Moved {
  unpricedUnits: number
  takingsPence: number
  /** Where none was kept, today's is used. */
  vatRate: number | null
}

/** All that happened to one line on the days. */
export interface Activity {
  ordered: Ordered[]
  sent: Sent[]
  credited: Credited[]
  atTill: TillSales[]
  wasted: Moved[]
  counted: Moved[]
}

export interface Costing extends Pick<ListedPack, "parts" | "costPence"> {
  vatRate: number
  /** Today's, of one unit of an inventory item. */
  costOfItem: (itemId: string) => number | null
}

// Within this file an unknown amount is NaN, which makes whatever it is added to unknown too.
function known(pence: number): number | null {
  return Number.isNaN(pence) ? null : roundHalfUp(pence)
}

function worth(units: number, eachPence: number | null): number {
  return units && units * (eachPence ?? NaN)
}

function total<Row>(rows: Row[], read: (row: Row) => number): number {
  return rows.reduce((soFar, row) => soFar + read(row), 0)
}

function costOfMoved(moved: Moved[], { costOfItem }: Costing): number {
  return total(moved, (one) => one.costPence + worth(one.uncostedUnits, costOfItem(one.itemId)))
}

function eachOf(itemId: string, { parts }: Costing): number {
  return parts.find((part) => part.itemId === itemId)?.each ?? 1
}

/** Less what was refunded and never came back, which would hide what another order has yet to send. */
function unitsServing({ itemId, units }: Sent, credited: Credited[], costing: Costing): number {
  const lost = total(credited, (one) =>
    one.itemId === itemId
      ? Math.max(0, one.sentUnits - one.packsLeft * eachOf(itemId, costing))
      : 0,
  )
  return units - lost
}

/** Today's cost of the ordered units that have not gone out at a known one. */
function costOfRest({ ordered, sent, credited }: Activity, costing: Costing): number {
  const { parts, costPence, costOfItem } = costing
  const gone = (isWanted: (itemId: string) => boolean): number =>
    total(sent, (one) => (isWanted(one.itemId) ? unitsServing(one, credited, costing) : 0))
  const ofFormerParts = gone((id) => !parts.some(({ itemId }) => itemId === id))
  const packs = Math.max(0, total(ordered, ({ units }) => units) - ofFormerParts)
  if (parts.length === 0) return worth(packs, costPence)
  const ofParts = total(parts, ({ itemId, each }) =>
    worth(Math.max(0, packs * each - gone((id) => id === itemId)), costOfItem(itemId)),
  )
  return Number.isNaN(ofParts) && sent.length === 0 ? worth(packs, costPence) : ofParts
}

function costOfOrders(activity: Activity, costing: Costing): number {
  return total(activity.sent, ({ costPence }) => costPence) + costOfRest(activity, costing)
}

/** A kit's movements are of its parts, each of which tells how many kits there were. */
function packsIn(sales: TillSales[], name: "units" | "unpricedUnits", costing: Costing): number {
  const packs = total(sales, (one) => one[name] / eachOf(one.itemId, costing))
  return Math.round(packs / (costing.parts.length || 1))
}

function percentOf(marginPence: number | null, salesPence: number): number | null {
  if (marginPence === null || salesPence <= 0) return null
  return Math.round((1000 * marginPence) / salesPence) / 10
}

export function figuresOf(activity: Activity, costing: Costing): MarginFigures {
  const { ordered, atTill, wasted, counted } = activity
  const tillUnits = packsIn(atTill, "units", costing)
  const unpricedUnits = packsIn(atTill, "unpricedUnits", costing)
  const units = total(ordered, (one) => one.units) + tillUnits
  const tillPence = total(atTill, ({ takingsPence }) => takingsPence)
  const takings = total(ordered, ({ pence }) => pence) + tillPence
  const sales =
    total(ordered, ({ pence, vatPence }) => pence - vatPence) +
    total(atTill, (one) => penceLessVat(one.takingsPence, one.vatRate ?? costing.vatRate))
  const isUnpriced = unpricedUnits !== 0 && unpricedUnits === units && takings === 0
  const costPence = isUnpriced
    ? null
    : known(costOfOrders(activity, costing) + costOfMoved(atTill, costing))
  const marginPence = costPence === null ? null : sales - costPence
  return {
    units,
    tillUnits,
    unpricedUnits,
    takingsPence: isUnpriced ? null : takings,
    salesPence: isUnpriced ? null : sales,
    costPence,
    marginPence,
    marginPercent: percentOf(marginPence, sales),
    wastedUnits: total(wasted, (one) => one.units),
    wastedPence: known(costOfMoved(wasted, costing)),
    countedUnits: total(counted, (one) => -one.units),
    countedPence: known(-costOfMoved(counted, costing)),
  }
}

/** The margin is of the lines whose cost is known, against their sales alone. */
export function addFigures(lines: MarginFigures[]): MarginFigures {
  const add = (name: keyof MarginFigures): number => total(lines, (line) => line[name] ?? 0)
  const addKnown = (name: keyof MarginFigures): number | null =>
    lines.some((line) => line[name] === null) && !lines.some((line) => line[name])
      ? null
      : add(name)
  const marginPence = addKnown("marginPence")
  const costedSales = total(lines, (line) => (line.costPence === null ? 0 : (line.salesPence ?? 0)))
  return {
    units: add("units"),
    tillUnits: add("tillUnits"),
    unpricedUnits: add("unpricedUnits"),
    takingsPence: addKnown("takingsPence"),
    salesPence: addKnown("salesPence"),
    costPence: addKnown("costPence"),
    marginPence,
    marginPercent: percentOf(marginPence, costedSales),
    wastedUnits: add("wastedUnits"),
    wastedPence: addKnown("wastedPence"),
    countedUnits: add("countedUnits"),
    countedPence: addKnown("countedPence"),
  }
}
