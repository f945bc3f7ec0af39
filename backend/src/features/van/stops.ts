import type { MedusaContainer } from "@medusajs/framework/types"
import { type Slot, slotIdOf } from "#contracts/delivery/slot"
import { moveAfter } from "#contracts/van/move-after"
import type { Bags } from "#contracts/van/routes"
import type { Stop } from "#contracts/van/run"
import { type Order, readOrder } from "#features/orders"
import { withLock } from "#platform/locks"
import { invalid, Refusal } from "#platform/refusal"
import { sql } from "#platform/sql"
import { readRun } from "./read-run"
import { toStop } from "./rules/stop"

export function vanSlotOf({ sale, state }: Order): Slot {
  if (sale.delivery.kind !== "van" || !state.slot) throw invalid("This order does not go by van.")
  return state.slot
}

export async function readStop(container: MedusaContainer, order: Order): Promise<Stop> {
  const [row] = await sql<{ bags: Bags | null }>(
    container,
    "select bags from van_stop where order_id = :id",
    { id: order.id },
  )
  return toStop(order, vanSlotOf(order), row?.bags ?? {})
}

/** Merged in the database, so that colleagues at the shelves and the freezer keep both their counts. */
export async function countBags(container: MedusaContainer, id: string, bags: Bags): Promise<Stop> {
  const order = await readOrder(container, id)
  vanSlotOf(order)
  await sql(
    container,
    `insert into van_stop (order_id, bags) values (:id, :bags)
     on conflict (order_id) do update set bags = coalesce(van_stop.bags, '{}') || excluded.bags, updated_at = now()`,
    { id, bags: JSON.stringify(bags) },
  )
  return readStop(container, order)
}

/** One move on the run as it now stands, so that a colleague's moves and new orders are kept. */
export async function moveStop(
  container: MedusaContainer,
  id: string,
  afterId: string | null,
): Promise<void> {
  const { day } = vanSlotOf(await readOrder(container, id))
  await withLock(container, `van-run:${day}`, async () => {
    const { vans } = await readRun(container, day)
    const stops = vans.find((van) => van.stops.some((stop) => stop.id === id))?.stops
    if (!stops || (afterId !== null && !stops.some((stop) => stop.id === afterId)))
      throw new Refusal({ code: "changed", message: "The run has just changed. Move it again." })
    const moved = moveAfter(stops, id, afterId)
    await sql(
      container,
      `insert into van_stop (order_id, slot_id, position)
       select * from unnest(cast(:ids as text[]), cast(:slotIds as text[])) with ordinality
       on conflict (order_id) do update set slot_id = excluded.slot_id, position = excluded.position, updated_at = now()`,
      { ids: moved.map((stop) => stop.id), slotIds: moved.map(({ slot }) => slotIdOf(slot)) },
    )
  })
}
