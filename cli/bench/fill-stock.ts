import type pg from "pg"
import { copyProducts } from "./fill-catalogue"

const PACKS = 20_000
const MOVEMENTS = 1_000_000
const ORDERS = 30_000
const LINES_AN_ORDER = 10
const SUPPLIERS = 40
const DAYS = 364

/** The best seller has one sale in 27, and the best hundredth of the packs a fifth of them. */
const ANY_PACK = "1 + floor((select count(*) from pack) * random() ^ 3)::int"
/** `share` runs from 0, a year ago, to 1, now. */
const moment = (share: string): string => `now() - (1 - ${share}) * interval '${DAYS} days'`
/** As long as Medusa's ids, since that is what joins and sorts must handle. */
const idOf = (prefix: string, seed: string): string =>
  `'${prefix}_' || upper(left(md5((${seed})::text), 26))`

// Only the copies get a history. `n` is a pack's place among the best sellers.
const PACK_DETAILS = `
  create temp table pack as
  select *, least(52, 2 + 150 / sqrt(n))::int as deliveries, 40 + n * 37 % 400 as cost, 90 + n * 37 % 400 * 2 as price,
    '50' || lpad(n::text, 10, '0') as digits
  from (
    select row_number() over (order by md5(v.id))::int as n, v.id, v.product_id, v.title as size, p.title, p.handle,
      level.inventory_item_id as item_id, level.location_id
    from product_variant v join product p on p.id = v.product_id
    join product_variant_inventory_item part on part.variant_id = v.id
    join inventory_level level using (inventory_item_id) where v.id like '%x%'
  ) copies;
  analyze pack;
  update product_variant v set created_at = ${moment("0")},
    barcode = digits || (1000 - (
      select sum(substr(digits, place, 1)::int * (3 - place % 2 * 2)) from generate_series(1, 12) place)) % 10,
    metadata = coalesce(metadata, '{}') || case when n % 2 = 0 then jsonb_build_object('reorder_level', 6) else '{}' end
  from pack where pack.id = v.id;
  insert into pack_detail (pack_id, supplier, cost_pence, shelf)
  select id, 'Wholesaler ' || 1 + n % ${SUPPLIERS}, cost, 'Aisle ' || 1 + n % 23 from pack where n % 25 <> 0;
  insert into count_request (item_id, cause) select item_id, 'Missing from an order' from pack where n % 100 = 7;`

// One order in twenty has its first line refunded.
const ORDER_LINES = `
  create temp table line as
  select *, units * price as pence, round(units * price / 6.0)::int as vat,
    number % 20 = 0 and n = min(n) over (partition by number) as refunded
  from (
    select distinct on (number, n) number, n, number / ${ORDERS}.0 as share, 1 + (random() ^ 3 * 4)::int as units,
      ${idOf("order", "number")} as order_id, ${idOf("ordli", "number || '/' || n")} as line_id
    from (select number, ${ANY_PACK} as n from generate_series(1, ${ORDERS}) number, generate_series(1, ${LINES_AN_ORDER})) drawn
  ) chosen join pack using (n);`

const DELIVERED_ORDERS = `
  create temp table sold as
  select number, order_id, ${moment("min(share)")} as at, sum(pence) as pence, sum(vat) as vat,
    coalesce(sum(pence) filter (where refunded), 0) as credit, array_agg(id) as ids,
    array_agg(case when refunded then 0 else units end) as units_left,
    array_agg(case when refunded then 0 else pence end) as pence_left,
    array_agg(case when refunded then 0 else vat end) as vat_left,
    jsonb_agg(jsonb_build_object('lineId', line_id, 'units', units)) as packed,
    jsonb_agg(jsonb_build_object('lineId', line_id, 'units', units, 'pence', pence, 'vatPence', vat, 'returned', false))
      filter (where refunded) as credited,
    jsonb_agg(jsonb_build_object('id', line_id, 'packId', id, 'productId', product_id, 'sku', null, 'slug', handle,
      'name', title, 'brand', null, 'nativeName', null, 'size', size, 'picture', null, 'ageRestricted', false,
      'quantity', units, 'pricePence', price, 'totalPence', pence, 'paidPence', pence, 'vatPence', vat, 'vatRate', 20,
      'pointsSpent', 0)) as lines
  from line group by 1, 2;
  insert into order_record (order_id, display_id, placed_at, sale_id, sale, customer_id, contact, email, status,
    payment_status, flags, source, pretend, to_send, total_pence, revenue_pence, pack_ids, pack_units, pack_pence, pack_vat,
    progress)
  select order_id, 1000 + number, at, order_id,
    (select sale from order_record limit 1) || jsonb_build_object('source', 'staff', 'lines', lines,
      'breakdown', jsonb_build_object('subtotalPence', pence - vat, 'discountPence', 0, 'vatPence', vat, 'deliveryPence', 0,
        'totalPence', pence, 'rates', jsonb_build_array(jsonb_build_object('rate', 20,
          'goods', jsonb_build_object('grossPence', pence, 'vatPence', vat),
          'delivery', jsonb_build_object('grossPence', 0, 'vatPence', 0))))),
    ${idOf("cus", "email")}, (select contact from order_record limit 1) || jsonb_build_object('email', email), email,
    'Delivered', 'Paid', '[]', 'staff', true, false, pence, pence - credit, ids, units_left, pence_left, vat_left, '{}'
  from sold, concat('shopper', number % 5000, '@example.com') as email order by number;
  insert into order_entry (id, order_id, position, event, created_at)
  select order_id || '/' || place - 1, order_id, place - 1, event, at from sold, unnest(array[
    jsonb_build_object('kind', 'paid', 'method', 'transfer', 'pence', pence, 'intentId', null),
    jsonb_build_object('kind', 'packed', 'parcelId', 'ful_' || number, 'lines', packed, 'locationId', null),
    jsonb_build_object('kind', 'shipped', 'parcelId', 'ful_' || number, 'tracking', '[]'::jsonb, 'quiet', false),
    jsonb_build_object('kind', 'delivered', 'parcelId', 'ful_' || number),
    jsonb_build_object('kind', 'credited', 'creditId', 'ref_' || number, 'reason', 'reduced', 'note', '',
      'lines', credited, 'delivery', '[]'::jsonb),
    jsonb_build_object('kind', 'repaid', 'refundId', 'ref_' || number, 'pence', credit)
  ]) with ordinality as entry (event, place) where place <= 4 or credit > 0 order by number, place;`

// A recall finds its orders by Medusa's own lines, which no other stock screen reads.
const MEDUSA_LINES = `
  insert into order_line_item (id, title, variant_id, product_id, unit_price, raw_unit_price)
  select line_id, title, id, product_id, price / 100.0, jsonb_build_object('value', price / 100.0, 'precision', 20) from line;
  insert into order_item
  select copy.* from line, order_item model, jsonb_populate_record(model,
    jsonb_build_object('id', 'ordi' || line_id, 'order_id', line.order_id, 'item_id', line_id)) copy
  where model.id = (select min(id) from order_item);`

// What orders and deliveries leave of the million is the till's, but for 3% of waste and 4% of counts.
const GOODS_OUT = `
  create temp table gone as
  select *, least(deliveries - 1, floor(share * deliveries))::int as delivery from (
    select n, share::float8, units, 'sold' as reason, order_id, line_id, 'ful_' || number as parcel_id from line
    union all
    select ${ANY_PACK}, random(), 1 + (random() ^ 3 * 3)::int,
      case when draw % 100 < 3 then 'wasted' when draw % 100 < 7 then 'counted' else 'sold' end, null, null, null
    from generate_series(1, ${MOVEMENTS} - (select count(*) from line) - (select sum(deliveries) from pack)
      - (select count(*) from stock_movement)) draw
  ) drawn join (select n, deliveries from pack) pack using (n);`

// Each delivery is a batch that lasts until the next. A pack's last is still in stock, and for one in three the one before.
const BATCHES = `
  create temp table batch as
  select n, delivery, 'batch_' || md5(n || '/' || delivery) as batch_id, delivery::float8 / deliveries as share,
    coalesce(units, 0) as units, cost - deliveries + delivery + 20 as paid,
    case when delivery = deliveries - 1 or delivery = deliveries - 2 and n % 3 = 0 then n * 7 % 48 else 0 end as kept,
    case when n % 5 <> 0 then current_date + n * 13 % 365 - (deliveries - 1 - delivery) * 7 end as day
  from pack cross join generate_series(0, deliveries - 1) delivery
  left join (select n, delivery, sum(units) as units from gone group by 1, 2) used using (n, delivery);
  insert into stock_batch (id, item_id, location_id, code, date_kind, day, quantity, supplier, cost_pence, created_at)
  select batch_id, item_id, location_id, 'L' || 100 + delivery,
    case when day is null then null when n % 4 = 0 then 'useBy' else 'bestBefore' end, to_char(day, 'YYYY-MM-DD'), kept,
    'Wholesaler ' || 1 + n % ${SUPPLIERS}, paid, ${moment("share")}
  from batch join pack using (n) order by share;
  update inventory_level set stocked_quantity = kept, raw_stocked_quantity = jsonb_build_object('value', kept::text, 'precision', 20)
  from (select item_id, sum(kept) as kept from batch join pack using (n) group by 1) stock where inventory_item_id = item_id;`

const HISTORY = `
  insert into stock_movement (item_id, batch_id, quantity, reason, author_id, key, pack_id, order_id, line_id, parcel_id,
    cost_pence, takings_pence, created_at)
  select item_id, batch_id, quantity, reason, (select id from "user" limit 1),
    case when order_id is null then gen_random_uuid() end, case when reason = 'sold' then id end, order_id, line_id, parcel_id,
    paid, case when reason = 'sold' and order_id is null then -quantity * price end, ${moment("moved.share")}
  from (
    select n, delivery, share, -units as quantity, reason, order_id, line_id, parcel_id from gone
    union all select n, delivery, share, units + kept, 'received', null, null, null from batch
  ) moved join batch using (n, delivery) join pack using (n) order by moved.share, quantity desc;`

const UNBALANCED = `
  select from inventory_level level
  full join (select item_id, sum(quantity) as moved from stock_movement group by 1) movements on item_id = inventory_item_id
  where coalesce(moved, 0) <> coalesce(stocked_quantity, 0) and deleted_at is null`

/** Grows the demo to 20,000 packs, with a year's deliveries, orders, till sales, waste and counts. */
export async function fillStock(database: pg.Client): Promise<void> {
  const { rows } = await database.query<{ share: number }>(
    "select count(distinct product_id)::float8 / count(*) as share from product_variant",
  )
  // With the triggers off, since each level is set to the sum of its movements here.
  await database.query(
    "set session_replication_role = replica; set work_mem = '256MB'; select setseed(0)",
  )
  await copyProducts(database, Math.ceil((PACKS + 10) * (rows[0]?.share ?? 1)))
  console.error("• Giving it a year of stock movements")
  for (const step of [
    PACK_DETAILS,
    ORDER_LINES,
    DELIVERED_ORDERS,
    MEDUSA_LINES,
    GOODS_OUT,
    BATCHES,
    HISTORY,
  ])
    await database.query(step)
  if ((await database.query(UNBALANCED)).rowCount)
    throw new Error("Some stock levels differ from the sum of their movements")
  // As autovacuum would have done over the year.
  await database.query("vacuum analyze")
}
