import { expect } from "vitest"
import { swapFor, TestTote, took } from "../support/picking"
import { type Action, expectRefusal } from "./action"
import { GOODS_ACTIONS, isPacked } from "./goods-actions"
import { type Goods, type Line, type ModelOrder, newLine, total } from "./model"
import type { Lane } from "./placing"
import { persist, type Tracked } from "./world"

interface Finding {
  line: Line
  found: number
  grams?: number
  swap?: { goods: Goods; units: number }
}

const isPickable = (model: ModelOrder) => model.sendable && !isPacked(model)

async function takeTote({ world }: Lane, { id }: Tracked) {
  const replies = await Promise.all([1, 2].map(() => world.tell("picking/take", { ids: [id] })))
  expect(replies.flatMap(({ refused }) => refused)).toEqual([])
  return new TestTote(id, world.admin)
}

function search({ world, dice }: Lane, model: ModelOrder, line: Line): Finding {
  const wanted = model.unsent(line)
  const found = dice.oneIn(3) ? dice.below(wanted) : wanted
  const grams = line.goods.perKg && found * (340 + dice.below(130))
  // The model keeps points for an order of one line only, and knows no price for a markdown.
  const maySwap = model.allowsSubstitutes && !line.isSubstitute && model.terms.pointsSpent === 0
  const others = world.goods.filter(({ packId }) => packId !== line.goods.packId)
  const swap = maySwap && found < wanted && others.length < world.goods.length && !dice.oneIn(3)
  return {
    ...{ line, found, grams: grams || undefined },
    swap: swap ? { goods: dice.pick(others), units: dice.upTo(wanted - found) } : undefined,
  }
}

/** One credit note for it all, and one invoice for the substitutes. */
function settle(model: ModelOrder, findings: Finding[], wasSent: boolean) {
  const priceOf = ({ pence, tradePence }: Goods) => (model.terms.trade && tradePence) || pence
  const [notesBefore, substitutes] = [model.credits.length, [] as Line[]]
  const creditUnits = (line: Line, units: number) => {
    const pence = model.worthOf(line, units)
    model.credit([[line, pence, units]])
    return pence
  }
  for (const { line, found, grams, swap } of findings) {
    const gone = model.unsent(line) - found
    if (swap) {
      const share = Math.min(1, priceOf(swap.goods) / priceOf(line.goods))
      const pence = Math.round(creditUnits(line, swap.units) * share + 1e-7)
      const counts = { packed: swap.units, isSubstitute: true }
      substitutes.push({ ...newLine(swap.goods, swap.units, pence), ...counts })
    }
    creditUnits(line, gone - (swap?.units ?? 0))
    if (grams) {
      const before = line.share ?? 1
      line.share = Math.min(before, grams / (440 * found))
      const worth = model.worthOf(line, found)
      model.credit([[line, worth - Math.round((worth * line.share) / before + 1e-7), 0]])
    }
    for (const tally of ["missing", "dropped", "writtenOff"] as const) line[tally] += gone
    line.packed = found
  }
  model.lines.push(...substitutes)
  model.wasPicked = true
  if (!isPacked(model) && !wasSent) model.credit([], model.deliveryLeft)
  const addUp = (parts: { pence: number; vat: number }[]) =>
    [{ pence: total(parts, ({ pence }) => pence), vat: total(parts, ({ vat }) => vat) }].filter(
      ({ pence }) => pence > 0,
    )
  model.credits.push(...addUp(model.credits.splice(notesBefore)))
  model.laterInvoices.push(...addUp(substitutes))
  return substitutes
}

export const PICKING_ACTIONS: Record<string, Action> = {
  "pick it": {
    when: isPickable,
    async run(lane, order) {
      const [{ world }, { id, model }] = [lane, order]
      const tote = await takeTote(lane, order)
      const findings = model.lines
        .filter((line) => model.unsent(line) > 0)
        .map((line) => search(lane, model, line))
      const picks = findings.map(({ line, found, grams, swap }) => [
        line.goods.packId,
        took(found, { grams, short: true, ...(swap && swapFor(swap.goods, swap.units)) }),
      ])
      const ticks = await persist(() => tote.ticksFor(Object.fromEntries(picks)))
      await Promise.all([1, 2].map(() => world.tell("picking/ticks", { ticks })))

      const worthBefore = model.worth
      const substitutes = settle(model, findings, model.dispatched)
      const body = { refundPence: worthBefore - model.worth }
      await Promise.all([1, 2].map(() => world.tell(`picking/${id}/finish`, body)))
      const [{ event }] = await world.sql(
        "select event from order_entry where order_id = $1 and event ->> 'kind' = 'picked' order by position desc",
        [id],
      )
      for (const [index, line] of substitutes.entries()) {
        world.count("outcome: substituted")
        line.goods = { ...line.goods, packId: event.substitutes[index].packId }
      }
    },
  },
  "a colleague stops its picker": {
    when: isPickable,
    async run(lane, order) {
      const { world, dice } = lane
      const tote = await takeTote(lane, order)
      await persist(() => tote.tick())
      await expectRefusal(lane, order, "", { status: "Shipped" })
      await GOODS_ACTIONS[dice.oneIn(3) ? "cancel" : "refund missing, with a colleague"].run(
        lane,
        order,
      )
      expect((await world.ask(`picking/${order.id}/finish`, { refundPence: 0 })).status).toBe(409)
      await world.tell(`picking/${order.id}/put-back`)
    },
  },
}
