import type { MedusaContainer } from "@medusajs/framework/types"
import { londonClock } from "#contracts/common/dates"
import type { QueuePulse } from "#contracts/queue/queue"
import { CUSTOMER, ORDER_NUMBER } from "#features/orders"
import { currentShop } from "#features/settings"
import { sql } from "#platform/sql"
import { type Job, type OpenOrder, sortWork, type WorkView } from "./rules/sort-work"

const MOST_LATEST = 50
const OPEN = "stage is not null or picker_id is not null"

const PULSE = `
  select (select count(*)::int from order_record) as "all",
    (select count(*)::int from order_record where concerns is not null) as attention,
    (select max(updated_at) from order_record where ${OPEN} or concerns is not null) as "changedAt",
    array(
      select json_build_object('number', ${ORDER_NUMBER}, 'customer', ${CUSTOMER}) from order_record
      where source <> 'demo' and placed_at > now() - interval '1 week' order by placed_at desc limit ${MOST_LATEST}
    ) as latest`

/** Costs the same however many orders are finished. */
export async function readWork(container: MedusaContainer): Promise<Job[]> {
  const open = await sql<OpenOrder>(
    container,
    `select order_id as id, display_id as "displayId", stage, picker_id as "pickerId", adds_to as "addsTo", slot, sending
     from order_record where ${OPEN}`,
  )
  const { closedDays } = currentShop().settings
  return sortWork(open, { today: londonClock(new Date()).day, closedDays })
}

export async function readPulse(container: MedusaContainer): Promise<QueuePulse> {
  type Row = Pick<QueuePulse, "latest"> & { all: number; attention: number; changedAt: Date | null }
  const [jobs, [row]] = await Promise.all([readWork(container), sql<Row>(container, PULSE)])
  const { all = 0, attention = 0, changedAt, latest = [] } = row ?? {}
  const inView = (view: WorkView): Job[] => jobs.filter((job) => job.view === view)
  const counts = {
    today: inView("today").length,
    later: inView("later").length,
    picking: inView("picking").length,
    packed: inView("packed").length,
    attention,
    all,
  }
  const overdue = inView("today").filter(({ due }) => due.isOverdue).length
  return {
    counts,
    overdue,
    latest,
    version: [changedAt?.getTime(), overdue, ...Object.values(counts)].join("."),
  }
}
