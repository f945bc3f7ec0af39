import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paged } from "#contracts/common/paging"
import { LEFT_AFTER_MINUTES } from "#contracts/picking/walk"
import type { QueueRow } from "#contracts/queue/queue"
import type { ListInput } from "#contracts/queue/routes"
import { DUE_DAY, isJoined, type Order, readOrders, searchOrders } from "#features/orders"
import { readLastTicks, readStaffNames } from "#features/picking"
import { sqlPage } from "#platform/sql"
import { readWork } from "./read-work"
import { toQueueRow } from "./rules/queue-row"
import type { Job } from "./rules/sort-work"

const LISTS = {
  all: "order by placed_at desc, display_id desc",
  attention: `where concerns is not null order by ${DUE_DAY}, display_id`,
}

async function findPage(
  container: MedusaContainer,
  { q, view, limit, offset }: ListInput,
  jobs: Job[],
): Promise<Paged<string>> {
  if (q) return searchOrders(container, { q, limit, offset })
  if (view === "all" || view === "attention") {
    const text = `select order_id as id from order_record ${LISTS[view]}`
    const { rows, count } = await sqlPage<{ id: string }>(container, text, { limit, offset })
    return { rows: rows.map(({ id }) => id), count }
  }
  const ids = jobs.filter((job) => job.view === view).map(({ first }) => first.id)
  return { rows: ids.slice(offset, offset + limit), count: ids.length }
}

async function readPickers(
  container: MedusaContainer,
  orders: Order[],
): Promise<(order: Order) => QueueRow["picker"]> {
  const inTote = (order: Order): Order[] =>
    [order, ...order.additions].filter(({ state }) => state.picking)
  const taken = orders.flatMap(inTote)
  const [nameOf, lastTickOf] = await Promise.all([
    readStaffNames(
      container,
      taken.flatMap(({ state }) => state.picking?.pickerId ?? []),
    ),
    readLastTicks(container),
  ])
  return (order) => {
    const picking = inTote(order)[0]?.state.picking
    if (!picking) return null
    const last = lastTickOf(picking)
    return {
      ...{ id: picking.pickerId, name: nameOf(picking.pickerId), tote: picking.tote },
      lastTickAt: last.toISOString(),
      hasLeft: Date.now() - last.getTime() > LEFT_AFTER_MINUTES * 60_000,
    }
  }
}

export async function listOrders(
  container: MedusaContainer,
  input: ListInput,
): Promise<Paged<QueueRow>> {
  const jobs = await readWork(container)
  const { rows: ids, count } = await findPage(container, input, jobs)
  const orders = await readOrders(container, ids)
  const pickerOf = await readPickers(container, orders)
  const byFirst = new Map(jobs.map((job) => [job.first.id, job]))
  const jobOf = (order: Order): Job | undefined =>
    byFirst.get(order.id) ?? (isJoined(order) ? byFirst.get(order.sale.addsTo ?? "") : undefined)
  const rows = orders
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((order) => toQueueRow(order, jobOf(order), pickerOf(order)))
  return { rows, count }
}
