import type { MedusaContainer } from "@medusajs/framework/types"
import type { LabelEdit } from "#contracts/couriers/routes"
import type { Order } from "#features/orders"
import { sql } from "#platform/sql"
import { type Consignment, countUnits, nextShipment } from "./rules/plan-labels"

const KEYS = "unnest(cast(:ids as text[]), cast(:shipments as int[])) as asked(order_id, shipment)"

function keysOf(orders: Order[]): { ids: string[]; shipments: number[] } {
  return { ids: orders.map(({ id }) => id), shipments: orders.map(nextShipment) }
}

/** Of each order's next shipment, by the order's id. */
export async function readConsignments(
  container: MedusaContainer,
  orders: Order[],
): Promise<Map<string, Consignment>> {
  const rows = await sql<Consignment & { id: string }>(
    container,
    `select order_id as id, weighed, size, to_json(filed_at) as "filedAt", filed_key as "filedKey"
     from consignment join ${KEYS} using (order_id, shipment)`,
    keysOf(orders),
  )
  return new Map(rows.map((row) => [row.id, row]))
}

export async function noteFiled(
  container: MedusaContainer,
  orders: Order[],
  key: string | null,
): Promise<void> {
  await sql(
    container,
    `insert into consignment (order_id, shipment, filed_at, filed_key)
     select order_id, shipment, now(), :key from ${KEYS}
     on conflict (order_id, shipment) do update set filed_at = now(), filed_key = :key, updated_at = now()`,
    { ...keysOf(orders), key },
  )
}

export async function noteParcels(
  container: MedusaContainer,
  order: Order,
  { weights, size }: Pick<LabelEdit, "weights" | "size">,
): Promise<void> {
  const changes = [
    weights && "weighed = excluded.weighed",
    size !== undefined && "size = excluded.size",
  ]
  await sql(
    container,
    `insert into consignment (order_id, shipment, weighed, size) values (:id, :shipment, :weighed, :size)
     on conflict (order_id, shipment) do update set ${["updated_at = now()", ...changes].filter(Boolean).join(", ")}`,
    {
      id: order.id,
      shipment: nextShipment(order),
      weighed: weights?.length
        ? JSON.stringify({ grams: weights, units: countUnits(order) })
        : null,
      size: size || null,
    },
  )
}
