import type { MedusaContainer } from "@medusajs/framework/types"
import { londonClock } from "#contracts/common/dates"
import { roundHalfUp, sum } from "#contracts/common/pence"
import {
  type DailySales,
  type Sales,
  SALES_DAYS,
  type SalesFigures,
} from "#contracts/reports/sales"
import { ORDERS, PACKS, PRODUCTS } from "#medusa/tables/views"
import { takesLivePayments } from "#platform/environment"
import { addDays } from "#platform/rules/calendar"
import { pictureRef } from "#platform/signing"
import { sqlWithoutJit } from "#platform/sql"

const TOP_PRODUCTS = 5

// A credit note for one line comes off that product. Any other comes off the order's goods pro rata,
// as its discounts do.
const FIGURES = `
  with credit as materialized (
    select order_id, content #>> '{lines,0,packId}' as pack_id,
      (content #>> '{lines,0,quantity}')::int as quantity,
      (content #>> '{breakdown,totalPence}')::int as pence,
      (content #>> '{breakdown,totalPence}')::int - (content #>> '{breakdown,deliveryPence}')::int as goods_pence
    from issued_document where id <> order_id
  ), sale as materialized (
    select o.id, o.created_at, o.customer_id, o.status,
      case when o.cancelled then 0 else c.total_pence - coalesce(credited.pence, 0) end as pence,
      not o.cancelled and c.total_pence is distinct from credited.pence as stands,
      (c.total_pence - c.delivery_pence - coalesce(credited.spread, 0))::float8 / greatest(c.shelf_pence, 1) as share,
      c.pack_ids, c.quantities, c.line_pence
    from checkout c join ${ORDERS} o on o.id = c.order_id
    left join (
      select order_id, sum(pence) as pence, sum(goods_pence) filter (where pack_id is null) as spread
      from credit group by 1
    ) credited on credited.order_id = o.id
    where not (c.demo and :live)
  ), pack as (
    select pack_id, sum(quantity) as units, sum(pence * share) as pence from (
      select unnest(pack_ids) as pack_id, unnest(quantities) as quantity, unnest(line_pence) as pence, share
      from sale where stands
      union all
      select pack_id, -quantity, -goods_pence, 1 from credit join sale on sale.id = order_id where stands
    ) line group by 1
  )
  select
    (select json_build_object('orders', count(*), 'revenuePence', coalesce(sum(pence), 0)) from sale) as total,
    (select count(*)::int from (select from sale where customer_id is not null group by customer_id) one) as customers,
    (select count(*)::int from ${PRODUCTS} p where not deleted) as products,
    (select json_object_agg(status, orders) from (select status, count(*) as orders from sale group by 1) one) as statuses,
    (select coalesce(json_agg(one), '[]') from (
      select (created_at at time zone 'Europe/London')::date as day, count(*) as orders, sum(pence) as "revenuePence"
      from sale where created_at >= cast(:from as timestamp) at time zone 'Europe/London' group by 1
    ) one) as days,
    (select coalesce(json_agg(one), '[]') from (
      select p.id, p.title as name, p.thumbnail as picture, p.deleted,
        sum(units) as "unitsSold", round(sum(pence)) as "revenuePence"
      from pack join ${PACKS} v on v.id = pack_id join ${PRODUCTS} p on p.id = v.product_id
      group by 1, 2, 3, 4 having sum(units) > 0 order by 5 desc, 6 desc, p.id limit ${TOP_PRODUCTS}
    ) one) as "topProducts"`

type Row = Pick<SalesFigures, "total" | "customers" | "products" | "days" | "topProducts"> & {
  statuses: Partial<SalesFigures["statuses"]> | null
}

/** Orders placed at the checkout. A refund comes off the day of its order. */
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
  const standing = row.total.orders - statuses.Cancelled
  return {
    ...row,
    live,
    today: salesOn(today),
    growth: { orders: growth("orders"), revenue: growth("revenuePence") },
    averageOrderPence: standing && roundHalfUp(row.total.revenuePence / standing),
    statuses,
    days,
    topProducts: row.topProducts.map((top) => ({ ...top, picture: pictureRef(top.picture) })),
  }
}
