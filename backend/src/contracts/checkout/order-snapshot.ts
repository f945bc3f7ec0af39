import { z } from "zod"
import { cartLineSchema } from "../cart/cart-line"
import { breakdownSchema } from "../common/breakdown"
import { soldDeliverySchema } from "../delivery/stored"
import { eachDetail } from "./details"

/** What the shopper agreed to pay for. Stored with the checkout, and never changed. */
export const orderSnapshotSchema = z.object({
  lines: z.array(cartLineSchema),
  breakdown: breakdownSchema,
  /** The shop's at the time of the quote, or "" if it had none. The oldest orders do not say. */
  vatNumber: z.string().optional(),
  delivery: soldDeliverySchema,
  /** The id of the order that it joins. */
  addsTo: z.string().nullish(),
  /** No real money: paid on the demo payment page, or with a Stripe test key. */
  demo: z.boolean(),

  points: z.object({ earned: z.number(), spent: z.number() }),
  details: z.object(eachDetail(() => z.string().default(""))),
})
export type OrderSnapshot = z.output<typeof orderSnapshotSchema>

export type OrderPoints = OrderSnapshot["points"]

export function snapshotOf(checkout: { snapshot: unknown }): OrderSnapshot {
  return orderSnapshotSchema.parse(checkout.snapshot)
}
