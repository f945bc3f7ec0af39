import { z } from "zod"
import { eachDetail, FIELD_LIMITS } from "../checkout/details"
import { MAX_CART_LINES, MAX_LINE_QUANTITY } from "../common/limits"
import { line } from "../common/text"
import { slotIdSchema } from "../delivery/inputs"

const QUANTITY_RULE = `Quantity must be a whole number from 1 to ${MAX_LINE_QUANTITY}`
const quantity = z.int(QUANTITY_RULE).max(MAX_LINE_QUANTITY, QUANTITY_RULE)
const id = z.string().min(1).max(100)

/**
 * `add` raises, `take` lowers and `set` replaces a quantity. Reaching 0 removes the line. `topUp` raises
 * it to at least this many, so it is safe to send twice.
 */
const lineChangeSchema = z.discriminatedUnion("action", [
  z.strictObject({
    action: z.enum(["add", "take", "topUp"]),
    packId: id,
    quantity: quantity.min(1, QUANTITY_RULE),
  }),
  z.strictObject({
    action: z.literal("set"),
    packId: id,
    quantity: quantity.min(0, QUANTITY_RULE),
  }),
])
export type LineChange = z.infer<typeof lineChangeSchema>

export const lineChangesSchema = z.strictObject({
  changes: z
    .array(lineChangeSchema)
    .min(1)
    .max(MAX_CART_LINES, `A cart holds ${MAX_CART_LINES} different products at most`),
})

const code = z.string().trim().min(1, "Please enter a promo code").max(100, "Invalid promo code")

/** The form as typed so far, kept with the cart so that a trip to the payment page loses nothing. */
export const checkoutDraftSchema = z.object(
  eachDetail((field) => line(FIELD_LIMITS[field]).default("")),
)

export const cartChoicesSchema = z.strictObject({
  deliveryId: id.optional(),
  /** One of the chosen option's. */
  slotId: slotIdSchema.optional(),
  /** Without the rest of the details, which stay as they are. */
  postcode: line(FIELD_LIMITS.postcode).optional(),
  addCode: code.optional(),
  removeCode: code.optional(),
  details: checkoutDraftSchema.optional(),
  usePoints: z.boolean().optional(),
  /** Replaces what was allowed before. */
  substitutes: z
    .union(
      [z.literal("all"), z.array(id).max(MAX_CART_LINES)],
      'substitutes must be "all", or a list of the packs that may be substituted',
    )
    .optional(),
})
export type CartChoices = z.infer<typeof cartChoicesSchema>
