import type { MedusaContainer } from "@medusajs/framework/types"
import { keepGoing } from "#platform/keep-going"
import { CHECKOUT_MODULE, UNFINISHED } from "./module"
import { CHECKOUT_LONGEST_MS, isReadDue } from "./rules/stripe-reads"
import { settleCheckout } from "./settle-checkout"

/** When each unfinished checkout was last tried. A new process tries them all at once. */
let triedAt = new Map<string, number>()

/** Finishes what no webhook or returning shopper has: Stripe's events may never come. */
export async function settleCheckouts(container: MedusaContainer): Promise<void> {
  const unfinished = await container
    .resolve(CHECKOUT_MODULE)
    .listCheckouts(
      { status: UNFINISHED },
      { select: ["id", "cart_id", "updated_at", "page_expires_at"], order: { id: "ASC" } },
    )
  triedAt = new Map(unfinished.map(({ id }) => [id, triedAt.get(id) ?? 0]))
  for (const checkout of unfinished) {
    const now = Date.now()
    const quietMs = now - checkout.updated_at.getTime()
    const unreadMs = now - (triedAt.get(checkout.id) ?? 0)
    // A page that has just run out may be holding a slot.
    const expiredMs = now - (checkout.page_expires_at?.getTime() ?? Infinity)
    const hasJustExpired = expiredMs > 0 && expiredMs < unreadMs
    if (!hasJustExpired && !isReadDue({ quietMs, unreadMs, longestMs: CHECKOUT_LONGEST_MS }))
      continue
    const settling = settleCheckout(container, checkout).then(() => triedAt.set(checkout.id, now))
    await keepGoing(container, `settle checkout ${checkout.id}`, settling)
  }
}
