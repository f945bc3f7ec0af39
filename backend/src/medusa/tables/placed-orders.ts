import type { MedusaContainer } from "@medusajs/framework/types"
import { metadataList } from "#contracts/catalogue/metadata"
import { sql } from "#platform/sql"
import { packIdIn } from "../rules/pack-id"

/** What Medusa gave an order when it made it. */
export interface PlacedOrder {
  id: string
  displayId: number
  placedAt: string
  customerId: string | null
  items: {
    id: string
    packId: string
    productId: string | null
    sku: string | null
    brand: string | null
    /** Unrounded. */
    discountPence: number
    /** The part of that which reward points paid. */
    pointsPence: number
  }[]
}

const PLACED = `
  select o.id, o.display_id as "displayId", o.created_at as "placedAt", o.customer_id as "customerId", array(
    select json_build_object(
      'id', line.id, 'packId', ${packIdIn("line")}, 'productId', line.product_id, 'sku', line.variant_sku,
      'metadata', (select jsonb_build_object('brands', metadata -> 'brands') from product where id = line.product_id),
      'discountPence', coalesce(given.pence, 0), 'pointsPence', coalesce(given.by_points, 0))
    from order_item item join order_line_item line on line.id = item.item_id, lateral (
      select sum(amount) * 100 as pence, sum(amount) filter (where promotion_id is null) * 100 as by_points
      from order_line_item_adjustment where item_id = line.id and version = 1 and deleted_at is null
    ) given
    where item.order_id = o.id and item.version = 1 and item.deleted_at is null and line.variant_id is not null
  ) as items
  from "order" o where o.id = any(:ids) and o.deleted_at is null`

type Row = Omit<PlacedOrder, "placedAt" | "items"> & {
  placedAt: Date
  items: (PlacedOrder["items"][number] & { metadata: Record<string, unknown> | null })[]
}

export async function readPlacedOrders(
  container: MedusaContainer,
  ids: string[],
): Promise<PlacedOrder[]> {
  const rows = await sql<Row>(container, PLACED, { ids })
  return rows.map((row) => ({
    ...row,
    placedAt: row.placedAt.toISOString(),
    items: row.items.map(({ metadata, ...item }) => ({
      ...item,
      brand: metadataList(metadata ?? {}, "brands").join(", ") || null,
    })),
  }))
}

const ORDER_OF = {
  order: "select cast(:id as text)",
  line: "select order_id from order_item where item_id = :id and deleted_at is null",
  parcel:
    "select order_id from order_fulfillment where fulfillment_id = :id and deleted_at is null",
  return: "select order_id from return where id = :id",
  collection:
    "select order_id from order_payment_collection where payment_collection_id = :id and deleted_at is null",
  payment: `select order_id from order_payment_collection
    where payment_collection_id = (select payment_collection_id from payment where id = :id) and deleted_at is null`,
}
export type OrderPart = keyof typeof ORDER_OF

/** The order that one of Medusa's records belongs to, if the ledger has it. */
export async function findLedgerOrder(
  container: MedusaContainer,
  part: OrderPart,
  id: string,
): Promise<string | undefined> {
  const [order] = await sql<{ id: string }>(
    container,
    `select order_id as id from order_record where order_id in (${ORDER_OF[part]})`,
    { id: id.replaceAll("\0", "") },
  )
  return order?.id
}
