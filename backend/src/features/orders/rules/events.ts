import { z } from "zod"
import { CARRIERS } from "#contracts/delivery/carriers"
import { slotSchema } from "#contracts/delivery/stored"
import { MISSED_REASON_NAMES } from "#contracts/orders/missed-delivery"
import { PROBLEM_REASON_NAMES } from "#contracts/orders/problems"
import { holdSchema } from "#contracts/stock/claim"
import { ALLERGENS } from "#contracts/labels/food-label"
import { soldLineSchema } from "#contracts/orders/sale"

const id = z.string()
const pence = z.number()
const units = z.object({ lineId: id, units: z.number() })
const tracking = z.array(
  z.object({
    number: z.string(),
    url: z.string().nullable(),
    carrier: z.enum(CARRIERS).nullable().default(null),
  }),
)

const substituteSchema = soldLineSchema.extend({
  /** The id of the line that it stands in for. */
  replaces: id,
  weighedGrams: z.number().nullable(),
  /** The share of that line's reward points which now pays for this one. */
  pointsCarried: z.number(),
  /** As its label stood when it was packed. Null for what is not food. */
  allergens: z
    .record(z.enum(ALLERGENS), z.enum(["contains", "mayContain", "free", "unknown"]))
    .nullable(),
})
export type Substitute = z.output<typeof substituteSchema>

/** How some units of a line differ from what was ordered, and the pence that go back for it. */
const pickChangeSchema = z.discriminatedUnion("kind", [
  units.extend({ kind: z.literal("short"), pence }),
  units.extend({ kind: z.literal("swapped"), pence, substituteId: id }),
  // `share` is how much of the ceiling their weight is worth.
  units.extend({ kind: z.literal("weighed"), pence, grams: z.number(), share: z.number() }),
])
export type PickChange = z.output<typeof pickChangeSchema>

/** The customer is to be e-mailed. */
const notify = z.boolean().optional()

function event<Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape> {
  return z.object({ kind: z.literal(kind), ...shape })
}

/** Everything that can happen to an order. Stored entries keep their shape, so a new field needs a default. One that staff type joins `without_notes`, in SQL. */
export const eventSchema = z.discriminatedUnion("kind", [
  // Money in
  event("paymentAsked", {}),
  event("putOnAccount", { dueDay: z.string() }),
  event("pageOpened", { pageId: id, pence, url: z.string(), expiresAt: z.string() }),
  event("pageClosed", {}),
  event("paid", {
    method: z.enum(["card", "cash", "till", "transfer", "other"]),
    pence,
    intentId: id.nullable(),
  }),

  // Picking. Begun again, it is taken over, or carried on after a change.
  event("pickingBegun", { pickerId: id, tote: z.number() }),
  event("pickingPutBack", {}),
  // Its credit note and refund have the id of the pick.
  event("picked", {
    pickId: id,
    changes: z.array(pickChangeSchema),
    substitutes: z.array(substituteSchema),
  }),

  // Goods out
  event("missing", { lineId: id, units: z.number() }),
  event("packed", {
    parcelId: id,
    lines: z.array(units),
    locationId: id.nullable(),
    // In units of the item, of which a kit has several.
    batches: z
      .array(
        holdSchema.extend({
          lineId: id,
          itemId: id,
          each: z.number(),
          // Some of a line of several batches was taken out, and nobody said which.
          isUnsure: z.boolean().optional(),
        }),
      )
      .default([]),
  }),
  // The customer will take other stock than the date or the batch that they bought.
  event("promiseWaived", { lineIds: z.array(id) }),
  event("unpacked", { parcelId: id }),
  // `additions` are the ids of the orders that left in it.
  event("shipped", {
    parcelId: id,
    tracking,
    quiet: z.boolean(),
    additions: z.array(id).optional(),
  }),
  // An addition is sent by itself, since its first order has left or has nothing to send.
  event("parted", { cause: z.enum(["leftBehind", "firstEmpty"]) }),
  event("rejoined", {}),
  event("delivered", { parcelId: id }),
  // By the shop's own driver, or at its counter.
  event("idChecked", {}),
  event("slotMoved", { slot: slotSchema }),
  // The van brought it back. Its parcels still count as sent, until they go out again or are returned.
  event("notDelivered", { reason: z.enum(MISSED_REASON_NAMES), note: z.string() }),
  event("sentAgain", {}),
  // With no parcel, the number waits for one.
  event("tracked", { parcelId: id.nullable(), tracking, notify }),
  // A step back, which changes nothing else.
  event("shown", { status: z.enum(["Processing", "Shipped", "Delivered"]).nullable() }),
  // Whether an order that was refunded in full is sent all the same.
  event("decided", { send: z.boolean() }),

  // Goods back
  event("returnAsked", {
    returnId: id,
    lines: z.array(units.extend({ reasonId: id.nullable(), note: z.string().nullable() })),
    notify,
  }),
  event("returnReceived", {
    returnId: id,
    lines: z.array(units.extend({ fit: z.number() })),
    notify,
    locationId: id.nullable(),
  }),
  event("returnCancelled", { returnId: id, lines: z.array(units) }),

  // What anyone typed about a problem is on the record, where it can be erased. Its credit note has its id.
  event("problemReported", {
    problemId: id,
    lineId: id,
    units: z.number(),
    reason: z.enum(PROBLEM_REASON_NAMES),
    atDoor: z.boolean(),
  }),
  event("problemSettled", { problemId: id, outcome: z.enum(["refunded", "declined"]) }),
  // Turned down before they left. Unlike what is missing, they are still fit to sell.
  event("takenOut", { lineId: id, units: z.number() }),

  // A credit note. A line with no units is a reduction in its price.
  event("credited", {
    creditId: id,
    reason: z.enum([
      "missing",
      "returned",
      "reduced",
      "whole",
      "cancelled",
      "chargeback",
      "recalled",
      "picked",
      "faulty",
      "turnedDown",
    ]),
    note: z.string(),
    lines: z.array(
      // `share` of what is left of the line, where points may have left it no price to tell by.
      units.extend({ pence, vatPence: pence, returned: z.boolean(), share: z.number().optional() }),
    ),
    delivery: z.array(z.object({ rate: z.number(), pence, vatPence: pence })),
  }),

  // Money out
  event("refundAsked", { refundId: id, pence }),
  event("refundMoved", {
    refundId: id,
    status: z.enum(["pending", "paid", "failed"]),
    stripeId: id.nullable(),
    cause: z.string(),
  }),
  // It had not reached Stripe, and staff have refunded there instead.
  event("refundWithdrawn", { refundId: id }),
  event("refundRetried", {}),
  event("repaid", { refundId: id, pence }),
  event("disputeMoved", {
    disputeId: id,
    status: z.enum(["open", "won", "lost"]),
    pence,
    cause: z.string(),
    refundable: z.boolean(),
  }),
  event("disputeAccepted", { disputeId: id }),

  event("cancelled", {
    cause: z.enum(["staff", "shopper", "holdReleased", "withFirst"]),
    // What came back of the additions that left with it. Their own ledgers follow from this.
    additionsBack: z
      .array(z.object({ additionId: id, packId: id, quantity: z.number() }))
      .optional(),
  }),
  // The details themselves are on the record, where they can be erased.
  event("corrected", { part: z.enum(["email", "address", "billing", "romanName"]) }),
  event("acknowledged", { concernId: id }),
  // The upgrade to ledgers found it half changed.
  event("checked", {}),
])
export type OrderEvent = z.output<typeof eventSchema>
export type EventOf<Kind extends OrderEvent["kind"]> = Extract<OrderEvent, { kind: Kind }>
export type TrackingEntry = z.output<typeof tracking>[number]
export type LineUnits = z.output<typeof units>

export interface Entry {
  at: string
  authorId: string | null
  key: string | null
  event: OrderEvent
}
