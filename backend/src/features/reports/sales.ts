import type { MedusaContainer } from "@medusajs/framework/types"
import { londonClock } from "#contracts/common/dates"
import { roundHalfUp, sum } from "#contracts/common/pence"
import {
  type DailySales,
  type Sales,
  SALES_DAYS,
  type SalesFigures,
} from "#contracts/reports/sales"
import { PACKS, PRODUCTS } from "#medusa/tables/views"
import { takesLivePayments } from "#platform/environment"
import { addDays } from "#platform/rules/calendar"
import { pictureRef } from "#platform/signing"
import { sqlWithoutJit } from "#platform/sql"

const TOP_PRODUCTS = 5

const FIGURES = `
  with sale as not materialized (
    select * from order_record where not (pretend and :live)
  ), pack as (
    select pack_id, sum(units) as units, sum(pence) as pence from (
      select unnest(pack_ids) as pack_id, unnest(pack_units) as units, unnest(pack_pence) as pence from sale
    ) line group by 1
  )
  select
    (select json_build_object('orders', count(*), 'revenuePence', coalesce(sum(revenue_pence), 0)) from sale) as total,
    (select count(*)::int from sale where to_send) as pending,
    (select count(*)::int from sale where pack_ids <> '{}') as standing,
    (select count(*)::int from (select from sale where customer_id is not null group by customer_id) one) as customers,
    (select count(*)::int from ${PRODUCTS} p where not deleted) as products,
    (select json_object_agg(status, orders) from (select status, count(*) as orders from sale group by 1) one) as statuses,
    (select coalesce(json_agg(one), '[]') from (
      select (placed_at at time zone 'Europe/London')::date as day, count(*) as orders, sum(revenue_pence) as "revenuePence"
      from sale where placed_at >= cast(:from as timestamp) at time zone 'Europe/London' group by 1
    ) one) as days,
    (select coalesce(json_agg(one), '[]') from (
      select p.id, p.title as name, p.thumbnail as picture, p.deleted,
        sum(units) as "unitsSold", sum(pence) as "revenuePence"
      from pack join ${PACKS} v on v.id = pack_id join ${PRODUCTS} p on p.id = v.product_id
      group by 1, 2, 3, 4 having sum(units) > 0 order by 5 desc, 6 desc, p.id limit ${TOP_PRODUCTS}
    ) one) as "topProducts"`

type Row = Pick<
  SalesFigures,
  "total" | "pending" | "customers" | "products" | "days" | "topProducts"
> & {
  /** Orders that are invoiced and not cancelled. */
  standing: number
  statuses: Partial<SalesFigures["statuses"]> | null
}

/** A credit note comes off the day of its order. */
export async function readSalesFigures(container: MedusaContainer): Promise<SalesFigures> {
  const live = takesLivePayments()
  const today = londonClock(new Date()).day
  const from = addDays(today, 1 - 2 * SALES_DAYS)
  const [row] = await sqlWithoutJit<Row>(container, FIGURES, { live, from })
  if (!row) throw new Error("The sales figures gave no reply")

  const salesOn = (day: string): DailySales =>
    row.days.find((sales) => sales.day === day) ?? { day, orders: 0, revenuePence: 0 }
  const both = Array.from({ length: 2 * SALES_DAYS }, (_, index) => salesOn(addDays(from, index)))
  const [earlier, days] = [both.slice(0, SALES_DAYS), both.slice(SALES_DAYS)]
  const growth = (figure: keyof Sales): number | null => {
    const before = sum(earlier.map((sales) => sales[figure]))
    return before ? (100 * (sum(days.map((sales) => sales[figure])) - before)) / before : null
  }
  const statuses = { Processing: 0, Shipped: 0, Delivered: 0, Cancelled: 0, ...row.statuses }
  const { standing, ...figures } = row
  return {
    ...figures,
    live,
    today: salesOn(today),
    growth: { orders: growth("orders"), revenue: growth("revenuePence") },
    averageOrderPence: standing && roundHalfUp(row.total.revenuePence / standing),
    statuses,
    days,
    topProducts: row.topProducts.map((top) => ({ ...top, picture: pictureRef(top.picture) })),
  }
}
