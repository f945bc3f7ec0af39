import type { MedusaContainer } from "@medusajs/framework/types"
import { invalid } from "#platform/refusal"
import { refundAmount } from "./actions/refunds"
import { act, type Asker } from "./change-order"
import { readOrder, saveOrder } from "./ledger"
import { withOrderLock } from "./order-lock"
import { newId, type Order } from "./rules/order"

const REPEAT_MS = 15 * 60_000

/** Medusa's form sends no key. So the same amount from the same person repeats a request that was never answered. */
function keyFor({ entries, progress }: Order, request: string): string {
  const last = entries.findLast(({ key }) => key?.startsWith("form:"))
  const isRepeat =
    last?.key?.startsWith(request) &&
    last.key !== progress.answered &&
    Date.now() - Date.parse(last.at) < REPEAT_MS
  return (isRepeat && last?.key) || newId(request)
}

/** A refund from Medusa's own form. With no amount, it is of all that is left. */
export function refundBareAmount(
  container: MedusaContainer,
  id: string,
  asker: Asker,
  { pence, note }: { pence: number | undefined; note: string },
): Promise<void> {
  return withOrderLock(container, id, async (container) => {
    const found = await readOrder(container, id)
    const key = asker.key ?? keyFor(found, `form:${asker.authorId}:${pence ?? "all"}:`)

    const order = await act(container, found, { ...asker, key }, (order) =>
      refundAmount(order, pence, note),
    )
    order.progress.answered = key
    await saveOrder(container, order)
    // The form would otherwise report a success.
    const failed = order.state.refunds.findLast(({ status }) => status === "failed")
    if (failed && order.state.failedPence > 0)
      throw invalid(
        `The credit note is issued, but the refund failed. ${failed.cause}. See Needs attention.`,
      )
  })
}
