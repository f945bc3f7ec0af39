import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { GoneTote } from "#contracts/picking/walk"
import { type Order, readOrders } from "#features/orders"
import { Refusal } from "#platform/refusal"
import { sql } from "#platform/sql"
import { type Group, groupsOf, isOver, pickingOf } from "./rules/totes"

export const TOTE_ID = "coalesce(adds_to, order_id)"
export const WAITING = "stage = 'waiting' and source <> 'demo'"

async function readWhere(
  container: MedusaContainer,
  toteIds: string[],
  condition: string,
): Promise<Order[]> {
  const rows = await sql<{ id: string }>(
    container,
    `select order_id as id from order_record
     where (order_id = any(:toteIds) or adds_to = any(:toteIds)) and (${condition})`,
    { toteIds },
  )
  return readOrders(
    container,
    rows.map(({ id }) => id),
  )
}

/** Whatever of these is in a tote, or could be. */
export async function readGroups(container: MedusaContainer, toteIds: string[]): Promise<Group[]> {
  return groupsOf(await readWhere(container, toteIds, `picker_id is not null or ${WAITING}`))
}

/** An order with all its additions, however they stand. */
export function readFamily(container: MedusaContainer, toteId: string): Promise<Order[]> {
  return readWhere(container, [toteId], "true")
}

export async function readGroupsOf(container: MedusaContainer, pickerId: string): Promise<Group[]> {
  const totes = await sql<{ id: string }>(
    container,
    `select distinct ${TOTE_ID} as id from order_record where picker_id = :pickerId`,
    { pickerId },
  )
  const groups = await readGroups(
    container,
    totes.map(({ id }) => id),
  )
  return groups.filter((group) => pickingOf(group)?.pickerId === pickerId)
}

export async function readStaffNames(
  container: MedusaContainer,
  ids: string[],
): Promise<(id: string) => string> {
  const staff =
    ids.length > 0
      ? await container.resolve(Modules.USER).listUsers({ id: ids }, { withDeleted: true })
      : []
  return (id) => {
    const user = staff.find((each) => each.id === id)
    return (
      [user?.first_name, user?.last_name].filter(Boolean).join(" ") || user?.email || "A colleague"
    )
  }
}

/** What has become of a tote that is not the asker's. */
export async function fateOf(
  container: MedusaContainer,
  id: string,
  askerId?: string,
): Promise<GoneTote> {
  const family = await readFamily(container, id)
  const [first] = family
  if (!first) return { id, fate: "dropped", message: "That order was not found." }
  const pickerId = pickingOf(family)?.pickerId
  if (pickerId) {
    const name = (await readStaffNames(container, [pickerId]))(pickerId)
    return { id, fate: "taken", message: `${name} is picking order ${first.number}.` }
  }
  if (first.state.cancelled)
    return { id, fate: "dropped", message: `Order ${first.number} has been cancelled.` }
  if (askerId && first.state.picks.at(-1)?.pickerId === askerId && isOver(first))
    return { id, fate: "finished", message: `You have finished order ${first.number}.` }
  return first.state.parcels.some(({ stage }) => stage !== "unpacked")
    ? { id, fate: "packed", message: `Order ${first.number} has been packed.` }
    : { id, fate: "dropped", message: `Order ${first.number} has been put back.` }
}

export async function whyNotYours(container: MedusaContainer, toteId: string): Promise<string> {
  return (await fateOf(container, toteId)).message
}

export async function readOwnGroup(
  container: MedusaContainer,
  pickerId: string,
  toteId: string,
): Promise<Group> {
  const [group] = await readGroups(container, [toteId])
  if (group && pickingOf(group)?.pickerId === pickerId) return group
  throw new Refusal({ code: "changed", message: await whyNotYours(container, toteId) })
}
