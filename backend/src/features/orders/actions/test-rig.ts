import type { Order } from "../rules/order"
import { linesToPick } from "../rules/picking"
import { askForRefund } from "../rules/refunds"
import { paidOrder } from "../rules/test-rig"
import { finishPicking } from "./picking"

const [plain] = paidOrder().sale.lines

export function swapFor(
  pack: object,
  replaces = 1,
  quantity = replaces,
  grams: number | null = null,
) {
  return {
    pack: { ...plain, packId: "other", allergens: null, weighed: null, ...pack },
    replaces,
    quantity,
    grams,
  }
}

/** As `changeOrder` does. */
export function act(order: Order, action: () => void) {
  order.stored = order.entries.length
  action()
  askForRefund(order)
}

/** By line id. Any other line is found whole. */
export function pick(order: Order, found: Record<string, object> = {}) {
  const lines = linesToPick(order).map(({ id, quantity }) => {
    const whole = { units: quantity, grams: null, swap: null, batches: [], swapBatches: [] }
    return [id, { ...whole, ...found[id] }] as const
  })
  act(order, () => finishPicking(order, new Map(lines)))
  return order
}
