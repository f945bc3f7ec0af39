import type { Timing } from "#contracts/delivery/plan"
import { isJoined } from "./additions"
import { sendableFrom } from "./goods"
import { hasColdGoodsToSend } from "./handover"
import type { Order } from "./order"
import { stageOf } from "./picking"

/** What tells the day on which an open order should leave, without reading its ledger. */
export interface Sending {
  /** The first order, of an addition that travels with it. */
  goesWith: string | null
  from: string
  timing: Timing
  /** A courier is to carry its chilled or frozen goods. */
  isCold: boolean
}

export function sendingOf(order: Order): Sending | null {
  const { addsTo, delivery } = order.sale
  return (
    stageOf(order) && {
      goesWith: isJoined(order) ? addsTo : null,
      from: sendableFrom(order).toISOString(),
      timing: delivery.timing,
      isCold: delivery.kind === "courier" && hasColdGoodsToSend(order),
    }
  )
}
