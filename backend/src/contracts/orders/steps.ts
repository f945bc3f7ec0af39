import type { OpenProblem } from "./problems"

/** How a customer can pay staff, with no payment page. */
export const SHOP_PAYMENTS = {
  cash: "Cash",
  till: "Card in the shop",
  transfer: "Bank transfer",
  other: "Another way",
} as const
export type ShopPayment = keyof typeof SHOP_PAYMENTS

export const DEFAULT_DAYS_TO_PAY = 30

interface StepWording {
  label: string
  done: string
  /** Asked first, for what cannot be undone. */
  warning?: string
}

/** What staff can do to an order with one press. */
export const ORDER_STEPS = {
  "try-again": { label: "Try again", done: "Tried again" },
  "check-stripe": { label: "Check with Stripe", done: "Checked with Stripe" },
  "skip-medusa": {
    label: "Leave Medusa as it is",
    done: "Skipped",
    warning:
      "Medusa's page and the stock will not show what they are missing. Count the order's goods afterwards.",
  },
  "refund-again": { label: "Refund to the card again", done: "Stripe has been asked again" },
  "mark-repaid": {
    label: "Mark as repaid",
    done: "Marked as repaid",
    warning: "Only once the customer has had the money from you. Nothing goes to their card.",
  },
  "close-returns": {
    label: "Nothing more is due",
    done: "The return is closed",
    warning: "For returned goods that you have refunded already, or will not refund.",
  },
  "send-anyway": { label: "Send it anyway", done: "The order is back on the pick list" },
  "drop-unsent": {
    label: "Do not send the rest",
    done: "The rest will not be sent",
    warning: "Whatever has not left the shop stays here. This cannot be undone.",
  },
  cancel: {
    label: "Cancel order",
    done: "Order cancelled",
    warning:
      "Whatever is left of the payment is owed back, and the customer is told. This cannot be undone.",
  },
  "accept-dispute": {
    label: "Accept the dispute",
    done: "The dispute has been accepted",
    warning:
      "The customer's bank keeps the money. To contest it, send your evidence in Stripe's dashboard instead.",
  },
  "remove-recalled": {
    label: "The recalled goods are out",
    done: "The order can be picked again",
    warning: "Only once you have checked its tote or parcel. A parcel that holds them is unpacked.",
  },
  "unpack-spoilt": { label: "Unpack the parcel", done: "The parcel is unpacked" },
  "send-other-stock": {
    label: "Send other stock",
    done: "Other stock will be sent",
    warning:
      "It has another date than the customer was promised, so ask them first if it is sooner. The price stays as it is.",
  },
  "went-with-first": {
    label: "It went with the first order",
    done: "Marked as sent with the first order",
    warning: "Only if its goods really left in the first order's bags or parcel.",
  },
  acknowledge: { label: "Mark as seen", done: "Marked as seen" },
  "ask-payment": { label: "E-mail a payment link", done: "The link has been e-mailed" },
  "put-on-account": {
    label: "Leave owing on account",
    done: "The order is on account",
    warning: `The invoice is issued now, due in ${DEFAULT_DAYS_TO_PAY} days, and the order can be sent unpaid.`,
  },
} satisfies Record<string, StepWording>
export type OrderStep = keyof typeof ORDER_STEPS

export function wordingOf(step: OrderStep): StepWording {
  return ORDER_STEPS[step]
}

/** Something about an order that will not finish by itself. */
export interface Concern {
  /** Names the occasion, so that the owner is e-mailed once. */
  id: string
  title: string
  cause: string
  /** What is owed, either way. */
  pence?: number
  /** Staff brought it about, so the owner needs no e-mail. */
  expected?: boolean
  /** The customer's report, which has buttons of its own. */
  problem?: OpenProblem
  /** "mark-paid" opens the form that asks how. */
  steps: (OrderStep | "mark-paid")[]
}
