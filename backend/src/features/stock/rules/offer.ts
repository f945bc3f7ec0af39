import { sum } from "#contracts/common/pence"
import type { Claim } from "#contracts/stock/claim"
import type { DateMark } from "#contracts/stock/date-mark"
import { addDays } from "#platform/rules/calendar"
import { type Batch, type Calendar, outlivesDate, soonestFirst, standingOf } from "./batch"
import { planStock } from "./plan"

export interface ReducedLot {
  batchId: string
  units: number
  pence: number
  date: DateMark
  /** Null while it leaves sale before its date, as other stock does. */
  pastDate: "soon" | "already" | null
}

/** How many can be had by a delivery that ends after `day`. They are listed soonest first. */
export interface Lasting {
  day: string
  after: number
}

export function unitsArriving(lasting: Lasting[], lastDay: string): number {
  return lasting.findLast(({ day }) => day < lastDay)?.after ?? Infinity
}

/** What a shopper can have of one item, once open orders have had theirs. */
export interface StockOffer {
  units: number
  /** The soonest that they could be sent. Null if some has no date. */
  date: DateMark | null
  lasting: Lasting[]
  reduced: ReducedLot[]
}

/** `reserved` is Medusa's figure, which also covers what staff have set aside there by hand. */
export function offerOf(
  batches: Batch[],
  claims: Claim[],
  reserved: number,
  calendar: Calendar,
): StockOffer {
  const { free } = planStock(batches, claims, calendar)
  const unitsOf = ({ id }: Batch): number => free.get(id) ?? 0
  const forSale = soonestFirst(batches).filter(
    (batch) => unitsOf(batch) > 0 && standingOf(batch, calendar) === "onSale",
  )
  const fullPrice = forSale.filter(({ reducedPence }) => reducedPence === null)
  const overdrawn = sum(batches.map(({ quantity }) => Math.max(0, -quantity)))
  const unclaimed = Math.max(0, reserved - sum(claims.map(({ units }) => units)))
  const spare = sum(fullPrice.map(unitsOf)) - overdrawn - unclaimed
  // Medusa makes no order beyond this.
  const most = sum(batches.map(({ quantity }) => quantity)) - reserved
  const units = Math.max(0, Math.min(spare, most))
  return {
    units,
    date: (units > 0 && fullPrice[0]?.date) || null,
    lasting: fullPrice.flatMap(({ date }, index) => {
      const after = Math.max(
        0,
        spare -
          sum(
            fullPrice
              .slice(0, index + 1)
              .filter((batch) => batch.date)
              .map(unitsOf),
          ),
      )
      return date ? { day: date.day, after } : []
    }),
    reduced: forSale.flatMap((batch): ReducedLot[] => {
      const { id: batchId, reducedPence: pence, date } = batch
      const left = Math.floor(Math.min(unitsOf(batch) + Math.min(0, spare), most - units))
      if (pence === null || !date || left < 1) return []
      const when = date.day < calendar.today ? "already" : "soon"
      return [{ batchId, units: left, pence, date, pastDate: outlivesDate(batch) ? when : null }]
    }),
  }
}

interface KitPart {
  offer: StockOffer
  each: number
}

/** A kit has as many as its scarcest part allows, and a date only if every part has one. */
export function offerOfKit(parts: KitPart[]): StockOffer {
  const [only, ...others] = parts
  const dates = parts.map(({ offer }) => offer.date)
  const [soonest = null] = dates.toSorted((a, b) => (a?.day ?? "").localeCompare(b?.day ?? ""))
  const days = parts.flatMap(({ offer }) => offer.lasting.map(({ day }) => day)).sort()
  const units = Math.min(...parts.map(({ offer, each }) => Math.floor(offer.units / each)))
  return {
    units,
    date: units > 0 ? soonest : null,
    lasting: days.map((day) => {
      const left = ({ offer, each }: KitPart): number =>
        Math.floor(unitsArriving(offer.lasting, addDays(day, 1)) / each)
      return { day, after: Math.min(...parts.map(left)) }
    }),
    reduced: only?.each === 1 && others.length === 0 ? only.offer.reduced : [],
  }
}
