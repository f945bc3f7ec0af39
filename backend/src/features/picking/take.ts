import type { MedusaContainer } from "@medusajs/framework/types"
import type { TakeInput } from "#contracts/picking/routes"
import { MAX_TOTES } from "#contracts/picking/walk"
import { changeOrder, type Order, readOrders, refuseUnpickable } from "#features/orders"
import { lockFor } from "#platform/locks"
import { invalid, notFound, Refusal } from "#platform/refusal"
import { inBatches } from "#platform/rules/batches"
import { findWaitingTotes, readInOrder } from "./queue"
import { readFamily, readGroups, readGroupsOf, readOwnGroup, whyNotYours } from "./read-groups"
import { type Group, isOver, pickingOf, toteIdOf, versionOf, waitOf } from "./rules/totes"
import { clearTicks } from "./ticks"

/** Held while a tote changes hands or is finished, since it can hold several orders. */
export const withToteLock = lockFor("tote")
const withWalkLock = lockFor("walk")

const READ_AT_ONCE = 10

async function notYours(container: MedusaContainer, toteId: string): Promise<Refusal> {
  return new Refusal({ code: "changed", message: await whyNotYours(container, toteId) })
}

function begin(
  container: MedusaContainer,
  { id }: Order,
  pickerId: string,
  tote: number,
): Promise<Order> {
  return changeOrder(container, id, { authorId: pickerId }, (order) => {
    if (!order.state.picking) refuseUnpickable(order)
    order.add({ kind: "pickingBegun", pickerId, tote })
  })
}

async function release(container: MedusaContainer, { id }: Order, authorId: string): Promise<void> {
  await changeOrder(container, id, { authorId }, (order) => {
    if (order.state.picking) order.add({ kind: "pickingPutBack" })
  })
  await clearTicks(container, id)
}

/** Gives the number of its tote. One that is taken over keeps its number, if this picker has no other with it. */
function takeTote(
  container: MedusaContainer,
  toteId: string,
  { pickerId, from, used }: { pickerId: string; from?: string; used: number[] },
): Promise<number> {
  return withToteLock(container, toteId, async () => {
    const [group] = await readGroups(container, [toteId])
    if (!group) {
      for (const order of await readFamily(container, toteId)) refuseUnpickable(order)
      throw await notYours(container, toteId)
    }
    const picking = pickingOf(group)
    if (picking?.pickerId === pickerId) return picking.tote
    if (picking && picking.pickerId !== from) throw await notYours(container, toteId)
    const numbers = Array.from({ length: MAX_TOTES }, (_, index) => index + 1)
    const tote = [picking?.tote, ...numbers].find((number) => number && !used.includes(number))
    if (!tote || used.length >= MAX_TOTES)
      throw invalid(
        `Order ${group[0].number} was not started. One walk can have ${MAX_TOTES} totes.`,
      )
    for (const order of group) await begin(container, order, pickerId, tote)
    return tote
  })
}

async function* nextTotes(container: MedusaContainer): AsyncGenerator<string> {
  for (const ids of inBatches(await findWaitingTotes(container), READ_AT_ONCE))
    for (const group of await readInOrder(container, ids))
      if (!waitOf(group)) yield toteIdOf(group[0])
}

async function toteIdsOf(container: MedusaContainer, ids: string[]): Promise<Set<string>> {
  const orders = await readOrders(container, ids)
  if (orders.length < new Set(ids).size) throw notFound("Order not found")
  return new Set(orders.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map(toteIdOf))
}

/** Gives the reason for each order that was asked for and not taken. */
export function takeTotes(
  container: MedusaContainer,
  pickerId: string,
  { ids, totes, from }: TakeInput,
): Promise<string[]> {
  return withWalkLock(container, pickerId, async () => {
    const numberOf = (group: Group): number => pickingOf(group)?.tote ?? 0
    const used = new Set((await readGroupsOf(container, pickerId)).map(numberOf))
    const [refused, areNamed] = [[] as string[], ids.length > 0]
    for await (const toteId of areNamed ? await toteIdsOf(container, ids) : nextTotes(container)) {
      if (!areNamed && used.size >= totes) break
      const taker = { pickerId, from: areNamed ? from : undefined, used: [...used] }
      try {
        used.add(await takeTote(container, toteId, taker))
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        if (areNamed) refused.push(error.message)
      }
    }
    return refused
  })
}

/** The picker has seen what changed. If more has since, the tote stays stopped. */
export function carryOn(
  container: MedusaContainer,
  pickerId: string,
  toteId: string,
  version: number,
): Promise<void> {
  return withToteLock(container, toteId, async () => {
    const group = await readOwnGroup(container, pickerId, toteId)
    if (versionOf(group) !== version) return
    const tote = pickingOf(group)?.tote ?? 1
    for (const order of group) {
      const { picking } = order.state
      if (isOver(order)) await release(container, order, pickerId)
      else if (picking?.pickerId !== pickerId || picking.news.length > 0)
        await begin(container, order, pickerId, tote)
    }
  })
}

/** Its goods go back on the shelf, so its ticks are forgotten. */
export async function putToteBack(
  container: MedusaContainer,
  askerId: string,
  orderId: string,
  pickerId = askerId,
): Promise<void> {
  const [toteId = orderId] = await toteIdsOf(container, [orderId])
  await withToteLock(container, toteId, async () => {
    const [group] = await readGroups(container, [toteId])
    const picking = group && pickingOf(group)
    if (!picking) return
    if (picking.pickerId !== pickerId) throw await notYours(container, toteId)
    for (const order of group) await release(container, order, askerId)
  })
}
