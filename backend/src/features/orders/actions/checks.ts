import { fullName } from "#contracts/catalogue/naming"
import { invalid, Refusal, wrongField } from "#platform/refusal"
import type { Order } from "../rules/order"
import type { LineState } from "../rules/state"

export function changed(message: string): Refusal {
  return new Refusal({ code: "changed", message })
}

export function refuseSeeded({ sale }: Order): void {
  if (sale.source === "demo")
    throw invalid(
      "This is a demo order. Nobody paid for it, so only its status can be changed, under Order Details.",
    )
}

export function refuseCancelled({ state }: Order): void {
  if (state.cancelled) throw invalid("This order has been cancelled, and that is final.")
}

export function lineOfPack({ state }: Order, packId: string): LineState {
  const line = state.lines.find((candidate) => candidate.packId === packId)
  if (!line) throw wrongField("packId", "That item is not on this order")
  return line
}

function lineOfId({ state }: Order, lineId: string): LineState {
  const line = state.lines.find(({ id }) => id === lineId)
  if (!line) throw invalid("That item is not on this order")
  return line
}

/** Refuses a list that names a line twice, or more of it than `most` allows. */
export function checkUnits(
  order: Order,
  lines: { lineId: string; units: number }[],
  most: (line: LineState) => number,
  participle: string,
): void {
  if (lines.length === 0) throw invalid(`Choose what is to be ${participle}`)
  if (new Set(lines.map(({ lineId }) => lineId)).size < lines.length)
    throw invalid("An item can be listed only once")
  for (const { lineId, units } of lines) {
    const line = lineOfId(order, lineId)
    if (!Number.isInteger(units) || units < 1)
      throw invalid(`The quantity of ${fullName(line)} must be a whole number, 1 or more`)
    if (units > most(line))
      throw invalid(
        `${most(line) ? `Only ${most(line)}` : "No more"} of ${fullName(line)} can be ${participle}`,
      )
  }
}
