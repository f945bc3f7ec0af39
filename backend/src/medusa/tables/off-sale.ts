import { londonClock } from "#contracts/common/dates"
import { DEFAULT_DATE_RULE, type DateRule } from "#contracts/stock/date-mark"

function marginOf(rule: keyof DateRule): string {
  const days = `(select (content #>> '{value,${rule}}')::int from shop_setting where id = 'dates')`
  return `coalesce(${days}, ${DEFAULT_DATE_RULE[rule]})`
}

/** In days. */
export const LONGEST_MARGIN = `greatest(${marginOf("useByDays")}, ${marginOf("bestBeforeDays")})`

function firstDayAllowed(rule: keyof DateRule): string {
  const today = londonClock(new Date()).day
  return `to_char(date '${today}' + ${marginOf(rule)}, 'YYYY-MM-DD')`
}

/** Whether the batch `b` is off sale today. `standingOf` is the same rule, for one batch in memory. */
export function isOffSale(): string {
  return `(b.recall_id is not null or case b.date_kind
    when 'useBy' then b.day < ${firstDayAllowed("useByDays")}
    when 'bestBefore' then b.day < ${firstDayAllowed("bestBeforeDays")} and not b.sells_past_date
    else false end)`
}

/** For how many more days the batch `b` is on sale, today included. Null if no date will take it off. */
export function daysOnSale(): string {
  return `(b.day::date + 1 - case when b.date_kind = 'useBy' then ${firstDayAllowed("useByDays")}::date
    when not b.sells_past_date then ${firstDayAllowed("bestBeforeDays")}::date end)`
}

/** The units of the inventory level `level` that are off sale. */
export function unitsOffSale(): string {
  return `(select coalesce(sum(b.quantity), 0) from stock_batch b
    where b.item_id = level.inventory_item_id and b.location_id = level.location_id
      and b.quantity <> 0 and b.quantity > 0 and ${isOffSale()})`
}

/** What is left to sell of `level`. Orders that have lost their batch do not take it below zero. */
export function unitsForSale(): string {
  const available = "level.stocked_quantity - level.reserved_quantity"
  return `greatest(${available} - ${unitsOffSale()}, least(0, ${available}))`
}
