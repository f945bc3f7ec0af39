import type { MedusaContainer } from "@medusajs/framework/types"
import { londonClock } from "#contracts/common/dates"
import type { PickingQueue, ToteToTake } from "#contracts/picking/walk"
import { CUSTOMER, DUE_DAY, ORDER_NUMBER } from "#features/orders"
import { sql } from "#platform/sql"
import { readGroups, readStaffNames, TOTE_ID, WAITING } from "./read-groups"
import { type Group, labelOf, pickingOf, toteIdOf } from "./rules/totes"
import { readLastTicks } from "./ticks"

const MOST_LISTED = 100

// On one day, orders with a slot come before those that a courier collects.
const WAITING_TOTES = `
  select ${TOTE_ID} as id from order_record where ${WAITING} or picker_id is not null
  group by 1 having bool_and(picker_id is null)
  order by greatest(min(${DUE_DAY}), :today), min(slot ->> 'from') nulls last, min(display_id)`

const TAKEN_TOTES = `select distinct ${TOTE_ID} as id from order_record where picker_id <> :pickerId`

const FINISHED = `
  select id, number, customer, at from (
    select distinct on (${TOTE_ID}) ${TOTE_ID} as id, ${ORDER_NUMBER} as number, ${CUSTOMER} as customer, entry.created_at as at
    from order_entry entry join order_record using (order_id)
    where entry.created_at > now() - interval '1 day' and author_id = :pickerId and event ->> 'kind' = 'picked'
    order by ${TOTE_ID}, display_id
  ) latest order by at desc limit 10`

/** The soonest due first. */
export async function findWaitingTotes(container: MedusaContainer): Promise<string[]> {
  const today = londonClock(new Date()).day
  return (await sql<{ id: string }>(container, WAITING_TOTES, { today })).map(({ id }) => id)
}

export async function readInOrder(container: MedusaContainer, toteIds: string[]): Promise<Group[]> {
  const position = ([first]: Group): number => toteIds.indexOf(toteIdOf(first))
  return (await readGroups(container, toteIds)).sort((a, b) => position(a) - position(b))
}

export async function readQueue(
  container: MedusaContainer,
  pickerId: string,
): Promise<PickingQueue> {
  const [waitingIds, takenTotes, finished, lastTickOf] = await Promise.all([
    findWaitingTotes(container),
    sql<{ id: string }>(container, TAKEN_TOTES, { pickerId }),
    sql<PickingQueue["finished"][number]>(container, FINISHED, { pickerId }),
    readLastTicks(container),
  ])
  const groups = await readInOrder(container, [
    ...waitingIds.slice(0, MOST_LISTED),
    ...takenTotes.map(({ id }) => id),
  ])
  const nameOf = await readStaffNames(
    container,
    groups.flatMap((group) => pickingOf(group)?.pickerId ?? []),
  )
  const totes = groups.map((group): ToteToTake => {
    const picking = pickingOf(group)
    return {
      ...labelOf(group),
      picker: picking && {
        ...{ id: picking.pickerId, name: nameOf(picking.pickerId), tote: picking.tote },
        lastTickAt: lastTickOf(picking).toISOString(),
      },
    }
  })
  return {
    waiting: totes
      .filter(({ picker }) => !picker)
      .sort((a, b) => Number(!!a.wait) - Number(!!b.wait)),
    waitingCount: waitingIds.length,
    taken: totes.filter(({ picker }) => picker && picker.id !== pickerId),
    finished,
  }
}
