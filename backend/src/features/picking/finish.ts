import type { MedusaContainer } from "@medusajs/framework/types"
import { fullName } from "#contracts/catalogue/naming"
import { formatPence } from "#contracts/common/money"
import { isSettled, unitsTaken } from "#contracts/picking/rules"
import type { FinishSummary } from "#contracts/picking/walk"
import { inPlacingTurn } from "#features/checkout"
import {
  changeOrder,
  changeOrderInTurn,
  followOrderById,
  finishPicking,
  type Order,
  type PickedLine,
  unitsToSend,
} from "#features/orders"
import { catchUp } from "#platform/mirrors"
import { invalid, Refusal } from "#platform/refusal"
import { readFamily, readOwnGroup } from "./read-groups"
import { readToteLines, type ToteLine } from "./read-lines"
import { finishSummaryOf } from "./rules/finish-summary"
import { batchesTaken, isOffPlan } from "./rules/sources"
import { type Group, pickingOf, stopOf } from "./rules/totes"
import { offeredTo } from "./substitutes"
import { withToteLock } from "./take"
import { clearTicks } from "./ticks"

interface Rehearsal {
  /** In memory, as they will stand once finished. */
  group: Group
  picked: Map<string, PickedLine>
  goesAlone: boolean
  takesSpareStock: boolean
}

function changed(message: string): Refusal {
  return new Refusal({ code: "changed", message })
}

async function pickedOf(container: MedusaContainer, each: ToteLine): Promise<PickedLine> {
  const { order, shown, sources, swapSources } = each
  const { taken, grams, substitute } = shown.pick
  if (shown.fault) throw changed(`${fullName(shown)}: ${shown.fault}`)
  if (!isSettled(shown, shown.pick))
    throw invalid(`${fullName(shown)} has yet to be picked, weighed or marked as short.`)
  const pack = substitute && (await offeredTo(container, order, substitute.packId))
  if (substitute && !pack) throw changed(`${fullName(shown)}: its substitute is no longer on sale.`)
  return {
    ...{ units: unitsTaken(taken), grams, batches: batchesTaken(sources, taken) },
    swap: pack ? { ...substitute, pack, quantity: unitsTaken(substitute.taken) } : null,
    swapBatches: batchesTaken(swapSources, substitute?.taken ?? []),
  }
}

/** Finishes a tote in memory alone, or refuses. */
async function rehearse(
  container: MedusaContainer,
  pickerId: string,
  toteId: string,
): Promise<Rehearsal> {
  const [group, family] = await Promise.all([
    readOwnGroup(container, pickerId, toteId),
    readFamily(container, toteId),
    catchUp(),
  ])
  const stop = stopOf(group)
  if (stop) throw changed(stop.messages.join(" "))
  const [lines = []] = await readToteLines(container, [group])
  const picked = new Map<string, PickedLine>()
  for (const each of lines) picked.set(each.line.id, await pickedOf(container, each))
  const hasGoods = (order: Order): boolean =>
    order.state.lines.some((line) => unitsToSend(order, line) + line.shipped > 0)
  const goesAlone =
    [...picked.values()].every(({ units, swap }) => units === 0 && !swap) &&
    !family.some((order) => !group.some(({ id }) => id === order.id) && hasGoods(order))
  for (const order of group) finishPicking(order, picked, goesAlone)
  const takesSpareStock = lines.some(({ line, sources }) => {
    const found = picked.get(line.id)
    return found?.swap || isOffPlan(sources, found?.batches ?? [])
  })
  return { group, picked, goesAlone, takesSpareStock }
}

function goodsIn({ group }: Rehearsal): { packId: string }[] {
  return group.flatMap(({ state }) => state.lines)
}

export async function previewFinish(
  container: MedusaContainer,
  pickerId: string,
  toteId: string,
): Promise<FinishSummary> {
  return finishSummaryOf((await rehearse(container, pickerId, toteId)).group)
}

async function commit(
  container: MedusaContainer,
  pickerId: string,
  { group, picked, goesAlone }: Rehearsal,
  shownPence: number,
  change = changeOrder,
): Promise<FinishSummary> {
  const summary = finishSummaryOf(group)
  if (summary.refundPence !== shownPence)
    throw changed(
      `The refund is now ${formatPence(summary.refundPence)}. Check it, and finish again.`,
    )
  for (const rehearsed of group) {
    await change(container, rehearsed.id, { authorId: pickerId }, (order) => {
      const stop = stopOf([order])
      if (stop) throw changed(stop.messages.join(" "))
      finishPicking(order, picked, goesAlone)
      if (finishSummaryOf([order]).refundPence !== finishSummaryOf([rehearsed]).refundPence)
        throw changed(`Order ${order.number} has just changed. Check it, and finish again.`)
    })
    await clearTicks(container, rehearsed.id)
  }
  return summary
}

/** Those of a tote's orders that this picker was the last to finish. */
export function finishedBy(family: Order[], pickerId: string): Order[] {
  return family.filter(({ state }) => state.picks.at(-1)?.pickerId === pickerId)
}

/** A repeat gives the same summary, and does nothing more. */
export function finishTote(
  container: MedusaContainer,
  pickerId: string,
  toteId: string,
  shownPence: number,
): Promise<FinishSummary> {
  return withToteLock(container, toteId, async () => {
    const family = await readFamily(container, toteId)
    const done = finishedBy(family, pickerId)
    if (!pickingOf(family) && done.length > 0) return finishSummaryOf(done)
    const rehearsal = await rehearse(container, pickerId, toteId)
    if (!rehearsal.takesSpareStock) return commit(container, pickerId, rehearsal, shownPence)
    // No checkout may sell that stock meanwhile, and no recall of it may begin unseen.
    const summary = await inPlacingTurn(container, goodsIn(rehearsal), async () => {
      const afresh = await rehearse(container, pickerId, toteId)
      const locked = new Set(goodsIn(rehearsal).map(({ packId }) => packId))
      if (goodsIn(afresh).some(({ packId }) => !locked.has(packId)))
        throw changed("A substitute has just changed. Check it, and finish again.")
      return commit(container, pickerId, afresh, shownPence, changeOrderInTurn)
    })
    for (const { id } of rehearsal.group) await followOrderById(container, id)
    return summary
  })
}
