import type { MedusaContainer } from "@medusajs/framework/types"
import { contactSchema, saleSchema } from "#contracts/orders/sale"
import type { Claim } from "#contracts/stock/claim"
import { describeScope, type RecallScope } from "#contracts/stock/recall-scope"
import { CLAIM_JSON, freshClaims, parseClaim } from "#features/stock"
import type { Holding } from "#platform/locks"
import { notFound } from "#platform/refusal"
import { sql } from "#platform/sql"
import { type Entry, eventSchema } from "./rules/events"
import { Order, type OrderHead, progressSchema, remarksSchema } from "./rules/order"
import type { OrderRecall } from "./rules/stock-holds"
import { summaryOf } from "./rules/summary"
import { INDEX_ORDERS, wordsToIndex } from "./search-index"

const READ = `
  with firsts as (select coalesce(adds_to, order_id) as id from order_record where order_id = any(:ids))
  select order_id as id, display_id as "displayId", to_json(placed_at) as "placedAt", sale_id as "saleId",
    cart_id as "cartId", account_id as "accountId", customer_id as "customerId", sale, contact, remarks, progress,
    array(
      select json_build_object('at', created_at, 'authorId', author_id, 'key', key, 'event', event)
      from order_entry where order_id = r.order_id order by position
    ) as entries,
    to_json(array(select ${CLAIM_JSON} from stock_claim c where c.sale_id = r.sale_id order by c.item_id)) as claims,
    array(
      select json_build_object('id', id, 'name', name, 'notice', notice, 'scope', scope, 'at', recall.created_at,
        'packId', pack_id, 'units', units, 'stopped', stopped, 'sentByBatch', sent_by_batch,
        'isRefunded', refunded_at is not null)
      from recall_line join recall on recall.id = recall_id where sale_id = r.sale_id order by recall.created_at, pack_id
    ) as recalls
  from order_record r
  where order_id = any(array(select id from firsts)) or adds_to = any(array(select id from firsts))
  order by display_id`

const CHANGING = `
  account_id, customer_id, contact, remarks, email, intent_id, status, payment_status, flags, concerns, source, pretend,
  to_send, stage, picker_id, adds_to, sending, slot, slot_day, total_pence, revenue_pence, pack_ids, pack_units, pack_pence, pack_vat, follow_at, progress`
const FIXED = "order_id, display_id, placed_at, sale_id, sale, cart_id"

const ADD_ENTRIES = `
  insert into order_entry (id, order_id, position, key, author_id, event, created_at)
  select order_id || '/' || position, order_id, position, key, author_id, event, created_at
  from jsonb_populate_recordset(null::order_entry, :entries)`

type Row = OrderHead & {
  progress: unknown
  remarks: unknown
  entries: Entry[]
  claims: Claim[]
  recalls: (Omit<OrderRecall, "affected"> & { scope: RecallScope })[]
}

function joinAdditions(orders: Order[]): void {
  const byId = new Map(orders.map((order) => [order.id, order]))
  for (const order of orders) {
    order.first = byId.get(order.sale.addsTo ?? "") ?? null
    order.first?.additions.push(order)
  }
}

/** Each comes with its first order or its additions. */
export async function readOrders(container: MedusaContainer, ids: string[]): Promise<Order[]> {
  const rows = await sql<Row>(container, READ, { ids })
  const orders = rows.map(({ progress, remarks, entries, claims, recalls, ...head }) => {
    const [sale, contact] = [saleSchema.parse(head.sale), contactSchema.parse(head.contact)]
    const order = new Order(
      { ...head, sale, contact },
      entries.map((entry) => ({ ...entry, event: eventSchema.parse(entry.event) })),
      progressSchema.parse(progress),
    )
    order.remarks = remarksSchema.parse(remarks ?? {})
    order.stock = {
      claims: claims.map(parseClaim),
      recalls: recalls.map(({ scope, ...recall }) => ({
        ...recall,
        affected: describeScope(scope),
      })),
    }
    return order
  })
  joinAdditions(orders)
  const asked = new Set(ids)
  return orders.filter(({ id }) => asked.has(id))
}

/** Unlike `readOrders`, it holds the order against the stock as that stands this moment. */
export async function readOrder(container: MedusaContainer, id: string): Promise<Order> {
  const [order] = await readOrders(container, [id])
  if (!order) throw notFound("Order not found")
  order.stock.claims = await freshClaims(container, order.stock.claims)
  return order
}

function changingColumns(order: Order, followAt: Date | null): object {
  const { accountId, customerId, contact } = order.head
  const own = { account_id: accountId, customer_id: customerId, contact, progress: order.progress }
  return { ...summaryOf(order), ...own, remarks: order.remarks, follow_at: followAt }
}

function newEntryRows({ id, entries, stored }: Order): object[] {
  return entries.slice(stored).map(({ at, authorId, key, event }, index) => ({
    ...{ order_id: id, position: stored + index, key, event },
    ...{ author_id: authorId, created_at: at },
  }))
}

/** Stores new orders, each whole. `unfinished` tells which the sweep has work to do for. */
export async function openOrders(
  container: MedusaContainer,
  orders: Order[],
  unfinished: (order: Order) => boolean = () => true,
): Promise<void> {
  const records = orders.map((order) => {
    const { id, displayId, placedAt, saleId, sale, cartId } = order.head
    return {
      ...{
        order_id: id,
        display_id: displayId,
        placed_at: placedAt,
        sale_id: saleId,
        sale,
        cart_id: cartId,
      },
      ...changingColumns(order, unfinished(order) ? new Date() : null),
    }
  })
  await sql(
    container,
    `with added as (${ADD_ENTRIES}), ${INDEX_ORDERS}
     insert into order_record (${FIXED}, ${CHANGING})
     select ${FIXED}, ${CHANGING} from jsonb_populate_recordset(null::order_record, :records)`,
    {
      records: JSON.stringify(records),
      entries: JSON.stringify(orders.flatMap(newEntryRows)),
      words: wordsToIndex(orders),
    },
  )
  for (const order of orders) order.stored = order.entries.length
}

/** Stores what has been added, with all that lists read and the sweep's appointment, in one statement. */
export async function saveOrder(
  container: Holding<"order-books">,
  order: Order,
  followAt: Date | null = new Date(),
): Promise<void> {
  await sql(
    container,
    `with added as (${ADD_ENTRIES}), ${INDEX_ORDERS}
     update order_record set updated_at = now(),
       (${CHANGING}) = (select ${CHANGING} from jsonb_populate_record(null::order_record, :record))
     where order_id = :id`,
    {
      id: order.id,
      record: JSON.stringify(changingColumns(order, followAt)),
      entries: JSON.stringify(newEntryRows(order)),
      words: wordsToIndex([order]),
    },
  )
  order.stored = order.entries.length
}
