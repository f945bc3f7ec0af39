import { openJournal } from "./journal"
import type { Dispute, Intent, Refund, Session, WebhookEvent } from "./objects"

export type Line = { name: string; description?: string; quantity: number; amount: number }

/** A Checkout Session and everything that follows from it. */
export type Payment = {
  session: Session
  lines: Line[]
  intentData: Pick<Intent, "capture_method" | "description" | "metadata" | "shipping">
  intent: Intent | null
  captures: number
  refunds: Refund[]
  dispute?: Dispute
}

export type PaidPayment = Payment & { intent: Intent }

export type QueuedEvent = { sessionId: string; event: WebhookEvent }

export type Reply = { status: number; body: object }

type SavedReply = Reply & { key: string; path: string; params: unknown; created: number }

/** One journal line, so that a payment, its events and its saved reply are kept or lost together. */
export type Change = {
  payment?: Payment
  events?: QueuedEvent[]
  settledEventId?: string
  savedReply?: SavedReply
}

/** What an operation answers, and what must be committed for that answer to be true. */
export type Outcome<Result> = { result: Result; change: Change }

export class Store {
  /** By session id. */
  readonly payments = new Map<string, Payment>()
  readonly paymentsByIntent = new Map<string, PaidPayment>()
  /** Open sessions and uncaptured holds: all that the clock can still change. */
  readonly expiringPayments = new Map<string, Payment>()
  readonly events: QueuedEvent[] = []
  readonly pendingEvents = new Map<string, QueuedEvent>()
  readonly savedReplies = new Map<string, SavedReply>()
  private readonly append: (change: Change) => void

  constructor(
    file: string,
    private readonly onEvents: () => void,
  ) {
    const { entries, append } = openJournal<Change>(file)
    for (const change of entries) this.apply(change)
    this.append = append
  }

  commit(change: Change): void {
    this.append(change)
    this.apply(change)
    if (change.events) this.onEvents()
  }

  private apply({ payment, events = [], settledEventId, savedReply }: Change): void {
    if (payment) this.index(payment)
    for (const queued of events) {
      this.events.push(queued)
      this.pendingEvents.set(queued.event.id, queued)
    }
    if (settledEventId) this.pendingEvents.delete(settledEventId)
    if (savedReply) this.savedReplies.set(savedReply.key, savedReply)
  }

  private index(payment: Payment): void {
    const { session, intent } = payment
    this.payments.set(session.id, payment)
    if (intent) this.paymentsByIntent.set(intent.id, { ...payment, intent })
    if (session.status === "open" || intent?.status === "requires_capture") {
      this.expiringPayments.set(session.id, payment)
    } else {
      this.expiringPayments.delete(session.id)
    }
  }
}
