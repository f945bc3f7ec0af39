import type { MedusaContainer } from "@medusajs/framework/types"
import { sum } from "#contracts/common/pence"
import { takenFault, unitsLeft, unitsTaken } from "#contracts/picking/rules"
import { NOT_PICKED, type PickLine } from "#contracts/picking/walk"
import { productIndex } from "#features/catalogue"
import { type LineState, type Order, unitsShort, unitsToPack } from "#features/orders"
import { kitFault, type Source } from "./rules/sources"
import type { Group } from "./rules/totes"
import { describePack, Shelves } from "./shelves"
import { refusalOf } from "./substitutes"
import { readTicks, type StoredTick } from "./ticks"

/** A line as its picker sees it, with the stock behind it and behind its substitute. */
export interface ToteLine {
  order: Order
  line: LineState
  shown: PickLine
  sources: Source[]
  swapSources: Source[]
}

function takenFaultOf(
  { order, line, shown, sources }: ToteLine,
  tick: StoredTick | undefined,
): string | null {
  const { pick, wanted } = shown
  const [taken, over] = [unitsTaken(pick.taken), -unitsLeft(shown, pick)]
  if (over > 0) {
    const afresh = `Take all of it out${wanted ? ", and pick it afresh" : ""}`
    return `The order now needs ${wanted || "none"}. ${over > taken ? afresh : `Put ${over} back`}.`
  }
  const isRecalledSince = order.stock.recalls.some(
    ({ packId, stopped, at }) =>
      stopped && packId === line.packId && tick && tick.at < new Date(at),
  )
  if (taken > 0 && isRecalledSince)
    return "It has been recalled since it was picked. Take it out, and pick it afresh."
  const fit = wanted - unitsShort(order, line, "lacking")
  if (!shown.stock && taken > fit) return `The books have only ${fit} that are fit to send.`
  return shown.stock ? takenFault(shown, pick.taken) : kitFault(sources, pick.taken)
}

function swapFaultOf(
  group: Group,
  { line, shown, swapSources }: ToteLine,
  lines: ToteLine[],
): string | null {
  const swap = shown.pick.substitute
  if (!swap) return null
  const offer = productIndex.pack(swap.packId)
  if (!offer || !shown.substitute) return "Its substitute is no longer on sale."
  const alike = lines.flatMap(({ shown: { pick } }) =>
    pick.substitute?.packId === swap.packId ? unitsTaken(pick.substitute.taken) : [],
  )
  const fault =
    refusalOf(group, line, offer, sum(alike)) ??
    (shown.substitute.stock
      ? takenFault(shown.substitute, swap.taken)
      : kitFault(swapSources, swap.taken)) ??
    (offer.pack.weighed && swap.grams === null ? "It has not been weighed." : null)
  return fault && `Substitute: ${fault}`
}

/** What each tote has to pick, and what is in it that should not be. */
export async function readToteLines(
  container: MedusaContainer,
  groups: Group[],
): Promise<ToteLine[][]> {
  if (groups.length === 0) return []
  const ticks = await readTicks(container, groups.flat())
  const isInTote = ({ id }: LineState): boolean => {
    const { taken, substitute } = ticks.get(id)?.pick ?? NOT_PICKED
    return taken.length > 0 || substitute !== null
  }
  const linesOf = (order: Order): LineState[] =>
    order.state.picking
      ? order.state.lines.filter((line) => unitsToPack(order, line) > 0 || isInTote(line))
      : []
  const shelves = await Shelves.read(container, [
    ...groups.flat().flatMap((order) => linesOf(order).map(({ packId }) => packId)),
    ...[...ticks.values()].flatMap(({ pick }) => pick.substitute?.packId ?? []),
  ])

  function toToteLine(order: Order, line: LineState): ToteLine {
    const { pick = NOT_PICKED, version = 0 } = ticks.get(line.id) ?? {}
    const [wanted, sources] = [unitsToPack(order, line), shelves.claimedFor(order, line)]
    const offer = productIndex.pack(pick.substitute?.packId ?? "")
    const swapSources = offer ? shelves.spareFor(order, offer.pack.id) : []
    const swapped = unitsTaken(pick.substitute?.taken ?? [])
    const shown: PickLine = {
      id: line.id,
      ...shelves.show(line, sources, wanted),
      ...{ orderId: order.id, wanted, substitutable: line.substitutable },
      ...{ pick, version, fault: null },
      substitute: offer ? shelves.show(describePack(offer), swapSources, swapped) : null,
    }
    return { order, line, shown, sources, swapSources }
  }

  return groups.map((group) => {
    const lines = group.flatMap((order) => linesOf(order).map((line) => toToteLine(order, line)))
    for (const each of lines)
      each.shown.fault =
        takenFaultOf(each, ticks.get(each.line.id)) ?? swapFaultOf(group, each, lines)
    return lines
  })
}
