import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

async function readOrderIds(
  container: MedusaContainer,
  where: string,
  bindings: Record<string, string>,
): Promise<string[]> {
  const rows = await sql<{ id: string }>(
    container,
    `select order_id as id from order_record where ${where} order by display_id`,
    bindings,
  )
  return rows.map(({ id }) => id)
}

/** Take Next names no order, so the log compares the picker's totes. A tote holds an order and its additions. */
export async function watchTotes(
  container: MedusaContainer,
  pickerId: string,
  toteId: string | null,
): Promise<() => Promise<string[]>> {
  if (toteId) {
    const where = ":toteId in (order_id, adds_to) and picker_id is not null"
    const inTote = await readOrderIds(container, where, { toteId })
    return async () => inTote
  }
  const held = (): Promise<string[]> =>
    readOrderIds(container, "stage = 'picking' and picker_id = :pickerId", { pickerId })
  const before = await held()
  return async () => (await held()).filter((id) => !before.includes(id))
}
