import { z } from "zod"
import { MAX_CART_LINES, MAX_LINE_QUANTITY, MAX_PROMO_CODES } from "../common/limits"
import { checkoutDraftSchema } from "../cart/inputs"
import { line, paragraphs } from "../common/text"
import { CARRIERS } from "../delivery/carriers"
import { slotIdSchema } from "../delivery/inputs"
import { MAX_ADDITIONS } from "./additions"
import { ORDER_STATUSES, PAYMENT_STATUSES } from "./managed-order"
import { MAX_PROBLEM_NOTE, PROBLEM_REASON_NAMES } from "./problems"
import { DEFAULT_DAYS_TO_PAY, SHOP_PAYMENTS, type ShopPayment } from "./steps"

export const MAX_TRACKING_LENGTH = 100
const MAX_DAYS_TO_PAY = 180
/** Each line can have a substitute, and another if it is picked again. */
const MAX_ORDER_LINES = 3 * MAX_CART_LINES
const UNITS = "The number missing must be a whole number, 1 or more"
const HOW_MANY = "How many must be a whole number, 1 or more"
const RESTOCKED = "The number fit to sell must be a whole number, 0 or more"
const AMOUNT = "An amount must be in pounds and pence, such as 2.50"
const QUANTITY = `Quantity must be a whole number from 1 to ${MAX_LINE_QUANTITY}`
const DAYS = `The days to pay must be a whole number from 0 to ${MAX_DAYS_TO_PAY}`

const id = line(100)
/** Made up by the sender. A request that is sent again with it is carried out once. */
const key = id.optional()
const pence = z.int(AMOUNT).min(0, AMOUNT)
const shopPayments = Object.keys(SHOP_PAYMENTS) as ShopPayment[]

/** The ids of additions that the sender has packed with an order, though they are not marked as packed. */
export const packedWithSchema = z.array(id).max(MAX_ADDITIONS).optional()

/** Whatever is left out stays as it is. */
export const orderUpdateSchema = z.strictObject({
  key,
  status: z.enum(ORDER_STATUSES, `Status must be one of ${ORDER_STATUSES.join(", ")}`).optional(),
  paymentStatus: z
    .enum(PAYMENT_STATUSES, `Payment status must be one of ${PAYMENT_STATUSES.join(", ")}`)
    .optional(),
  trackingNumber: line(
    MAX_TRACKING_LENGTH,
    `A tracking number must be ${MAX_TRACKING_LENGTH} characters or less`,
  ).optional(),
  /** Of the tracking number. Null leaves it to the number's form, or else the delivery option. */
  carrier: z.enum(CARRIERS, `A carrier must be one of ${CARRIERS.join(", ")}`).nullish(),
  /** With Cancelled, after dispatch: what came back fit to sell, of its own goods or an addition's. */
  restock: z
    .array(
      z.strictObject({
        packId: id,
        quantity: z.int(RESTOCKED).min(0, RESTOCKED),
        additionId: id.optional(),
      }),
    )
    .max(MAX_ORDER_LINES * (1 + MAX_ADDITIONS))
    .optional(),
  /** With Refunded, before dispatch. Unsaid, the order waits for staff to choose. */
  stillSend: z.boolean().optional(),
  /** With Delivered, for age-restricted goods that the shop hands over itself. */
  idChecked: z.boolean().optional(),
  /** With Shipped, for cold goods on a day when they would wait in a depot: they left earlier, or will not wait. */
  coldChecked: z.boolean().optional(),
  /** With Shipped or Delivered. */
  packedWith: packedWithSchema,
  /** How many units the sender saw as sent, so that a colleague's parcel is not refunded unseen. */
  sentBefore: z.int().optional(),
})
export type OrderUpdate = z.output<typeof orderUpdateSchema>

export const shortPickSchema = z.strictObject({
  key,
  packId: z.string("Choose the item that is missing"),
  quantity: z.int(UNITS).min(1, UNITS),
  /** How many the sender saw as missing already, so that two colleagues do not both refund it. */
  missingBefore: z.int().optional(),
})
export type ShortPick = z.output<typeof shortPickSchema>

export const refundSchema = z.strictObject({
  key,
  lines: z
    .array(z.strictObject({ packId: id, pence }))
    .max(MAX_ORDER_LINES)
    .default([]),
  deliveryPence: pence.default(0),
  /** Also refunds whatever has been returned, at what was paid for it. */
  returned: z.boolean().default(false),
  note: line(200).default(""),
  /** What the sender saw as credited already, so that two colleagues do not both refund it. */
  creditedBefore: z.int().optional(),
})
export type RefundInput = z.output<typeof refundSchema>

/** `pence` is what the sender saw as outstanding. */
/** `pence` and `concernId` are what was on show, so that a press never settles more than that. */
export const orderStepSchema = z.strictObject({
  key,
  pence: z.int().optional(),
  concernId: z.string().optional(),
})

export const shopPaymentSchema = orderStepSchema.extend({
  method: z.enum(shopPayments, "Choose how it was paid"),
})

export const problemReportSchema = z.strictObject({
  packId: z.string("Choose the item"),
  reason: z.enum(PROBLEM_REASON_NAMES, "Choose what is wrong"),
  quantity: z.int(HOW_MANY).min(1, HOW_MANY),
  note: paragraphs("A note", MAX_PROBLEM_NOTE),
  /** How many reports the sender saw on that item. The same report with the same count is a repeat. */
  reportsBefore: z.int("Say how many reports the item has had").min(0),
})
export type ProblemReport = z.output<typeof problemReportSchema>

export const problemAnswerSchema = z.strictObject({
  key,
  problemId: id,
  outcome: z.enum(["refunded", "declined"], "The outcome must be refunded or declined"),
  /** What the sender saw as due. */
  pence: z.int().optional(),
  /** Of a substitute that has left the shop: it is back, and fit to sell. */
  cameBack: z.boolean().optional(),
  /** For the customer, when it is declined. */
  note: paragraphs("A reply", MAX_PROBLEM_NOTE),
})
export type ProblemAnswer = z.output<typeof problemAnswerSchema>

export const slotMoveSchema = z.strictObject({
  key,
  slotId: slotIdSchema,
  /** The slot that the sender saw it in, so that nobody else's move is undone unseen. */
  slotBefore: slotIdSchema.optional(),
})
export type SlotMove = z.output<typeof slotMoveSchema>

/** An order as staff have typed it so far. */
export const orderDraftSchema = z.object({
  customerId: id.nullable().default(null),
  details: checkoutDraftSchema.optional(),
  lines: z
    .array(
      z.strictObject({
        packId: id,
        quantity: z.int(QUANTITY).min(1, QUANTITY).max(MAX_LINE_QUANTITY, QUANTITY),
      }),
    )
    .max(MAX_CART_LINES, `An order holds ${MAX_CART_LINES} different products at most`)
    .refine(
      (lines) => new Set(lines.map(({ packId }) => packId)).size === lines.length,
      "An item can be listed only once",
    ),
  deliveryId: id.nullable().default(null),
  slotId: slotIdSchema.nullable().default(null),
  codes: z
    .array(id)
    .max(MAX_PROMO_CODES, `An order can use ${MAX_PROMO_CODES} promo codes at most`)
    .default([]),
  usePoints: z.boolean().default(false),
  /** The order that it joins, whose customer, address and delivery it takes. */
  addsTo: id.optional(),
  allowSubstitutes: z.boolean().default(false),
})
export type OrderDraft = z.output<typeof orderDraftSchema>

export const newOrderSchema = orderDraftSchema.extend({
  key: id,
  quoteId: id,
  payment: z.enum(["link", "account", ...shopPayments], "Choose how it will be paid"),
  daysToPay: z.int(DAYS).min(0, DAYS).max(MAX_DAYS_TO_PAY, DAYS).default(DEFAULT_DAYS_TO_PAY),
  /** One of Medusa's draft orders, whose place and number it takes. */
  draftId: id.optional(),
})
export type NewOrder = z.output<typeof newOrderSchema>
