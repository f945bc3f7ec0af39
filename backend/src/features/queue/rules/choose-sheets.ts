import type { Sheet } from "#contracts/orders/managed-order"
import {
  isJoined,
  linesToPick,
  needsPickerOf,
  type Order,
  pickingHoldOf,
  withAdditions,
} from "#features/orders"

function whyNoPickList(order: Order): string | null {
  const together = withAdditions(order)
  if (together.some(({ state }) => state.picking)) return "It is being picked."
  return together.some((one) => linesToPick(one).length > 0) ? null : "It has nothing left to pick."
}

/** A slip that was printed before the picking is finished would lack its weights and substitutes. */
const OBJECTIONS: Record<Sheet, (order: Order) => string | null> = {
  "pick-list": whyNoPickList,
  "packing-slip": (order) => needsPickerOf(order),
}

/** An addition is on its first order's pick list, and has a slip of its own after that order's. */
export function chooseSheets(
  sheet: Sheet,
  asked: Order[],
): { printed: Order[]; leftOut: string[] } {
  const firsts = asked.filter(
    (order) => !(isJoined(order) && order.first && asked.includes(order.first)),
  )
  const [printed, leftOut]: [Order[], string[]] = [[], []]
  for (const order of sheet === "pick-list" ? firsts : firsts.flatMap(withAdditions)) {
    const why =
      order.sale.source === "demo"
        ? "It is a demo order."
        : (pickingHoldOf(order) ?? OBJECTIONS[sheet](order))
    if (why) leftOut.push(`Order ${order.number}: ${why}`)
    else printed.push(order)
  }
  return { printed, leftOut }
}
