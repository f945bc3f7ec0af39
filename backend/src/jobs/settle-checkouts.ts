import type { MedusaContainer } from "@medusajs/framework/types"
import { onceOpen } from "../lib/opening"
import { everySweep } from "../lib/sweeps"
import { CHECKOUT_MODULE, UNFINISHED } from "../modules/checkout"
import { settleCheckout } from "../workflows/checkout/settle-checkout"

/** Finishes what no webhook or returning shopper has: Stripe's events may never come. */
async function settleCheckouts(container: MedusaContainer): Promise<void> {
  const unfinished = await container
    .resolve(CHECKOUT_MODULE)
    .listCheckouts({ status: UNFINISHED }, { select: ["id", "cart_id"], order: { id: "ASC" } })
  for (const checkout of unfinished) await settleCheckout(container, checkout)
}

export default onceOpen(settleCheckouts)

export const config = everySweep("settle-checkouts")
