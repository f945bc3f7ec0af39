import { randomBytes } from "node:crypto"
import { z } from "zod"
import { orderNumber } from "#contracts/orders/order"
import type { Contact, Sale } from "#contracts/orders/sale"
import { apply } from "./apply"
import type { Entry, OrderEvent } from "./events"
import { debtPence } from "./money"
import { openingState, type OrderState } from "./state"
import type { OrderStock } from "./stock-holds"

export interface OrderHead {
  id: string
  displayId: number
  placedAt: string
  saleId: string
  cartId: string | null
  accountId: string | null
  customerId: string | null
  sale: Sale
  contact: Contact
}

/** How far the rest of the world has followed the entries. */
export const progressSchema = z.object({
  /** How many entries Medusa shows. */
  copied: z.number().default(0),
  /** Stripe has news of its refunds or disputes. */
  unread: z.boolean().default(false),
  fault: z
    .object({
      part: z.enum(["stripe", "medusa", "papers", "additions"]),
      cause: z.string(),
      since: z.string(),
      tries: z.number(),
      /** Trying again will not help. */
      lasting: z.boolean(),
    })
    .nullable()
    .default(null),
  /** The key of the last refund from Medusa's form whose sender was told the result. */
  answered: z.string().nullable().default(null),
})
export type Progress = z.output<typeof progressSchema>

export const remarksSchema = z.record(
  z.string(),
  z.object({ note: z.string(), reply: z.string() }).partial(),
)
type Remarks = z.output<typeof remarksSchema>

/** In the order of their making, as Medusa's ids are. */
export function newId(prefix: string): string {
  return `${prefix}_${(Date.now().toString(36) + randomBytes(9).toString("hex")).toUpperCase()}`
}

/** A substitute is invoiced before its original is credited, so the debt dips between these and the credit. */
const BEFORE_A_PICKS_CREDIT: OrderEvent["kind"][] = ["picked", "packed", "missing"]

/** One order's ledger in memory. What is added to it counts at once, and is stored by `saveOrder`. */
export class Order {
  readonly entries: Entry[] = []
  readonly state: OrderState
  /** How many of the entries the database has. */
  stored: number
  /** What was typed about each problem, by its id. It is kept off the entries, so that it can be erased. */
  remarks: Remarks = {}
  stock: OrderStock = { claims: [], recalls: [] }
  /** The order that it was added to, or those added to it. They are read with it, and never stored through it. */
  first: Order | null = null
  additions: Order[] = []

  constructor(
    readonly head: OrderHead,
    entries: Entry[] = [],
    readonly progress: Progress = progressSchema.parse({}),
  ) {
    this.state = openingState(head.sale)
    for (const { event, ...stamp } of entries) this.add(event, stamp)
    this.stored = entries.length
  }

  get id(): string {
    return this.head.id
  }

  get number(): string {
    return orderNumber(this.head.displayId)
  }

  get sale(): Sale {
    return this.head.sale
  }

  add(event: OrderEvent, stamp: Partial<Omit<Entry, "event">> = {}): void {
    const entry = { at: new Date().toISOString(), authorId: null, key: null, ...stamp, event }
    apply(this.state, entry)
    this.entries.push(entry)
    // A failed refund's debt can also be met by a chargeback, or by a refund made at Stripe.
    if (this.state.failedPence > 0 && !BEFORE_A_PICKS_CREDIT.includes(event.kind))
      this.state.failedPence = Math.min(this.state.failedPence, debtPence(this))
  }
}
