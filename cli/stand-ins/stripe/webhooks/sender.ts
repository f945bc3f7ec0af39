import type { Delivery, WebhooksRequest } from "../control/types"
import { nowInSeconds, type WebhookEvent } from "../state/objects"
import type { QueuedEvent, Store } from "../state/store"
import { deliver, type Endpoint } from "./deliver"

const TIMEOUT_MS = 30_000
const FIRST_RETRY_MS = 500
const LONGEST_RETRY_MS = 30_000
const GIVE_UP_SECONDS = 3 * 24 * 60 * 60
const EVERYONE = "*"

type Mode = WebhooksRequest["mode"]

/** Sends the store's pending events until each is accepted, dropped or three days old. */
export class WebhookSender {
  private readonly modes = new Map<string, Mode>()
  private readonly attempts = new Map<string, { count: number; nextAt: number }>()
  private readonly inFlight = new Set<AbortController>()
  private isStopped = false

  constructor(
    private readonly store: Store,
    private readonly endpoint: Endpoint,
  ) {}

  sendDue(): void {
    for (const queued of this.store.pendingEvents.values()) {
      const { event } = queued
      const mode = this.modeFor(queued)
      const nextAt = this.attempts.get(event.id)?.nextAt ?? 0
      if (mode === "drop" || nowInSeconds() >= event.created + GIVE_UP_SECONDS) {
        this.settle(event)
      } else if (mode === "resume" && Date.now() >= nextAt) {
        this.attempt(event).catch((error: unknown) => {
          console.error("The Stripe stand-in could not record a webhook:", error)
        })
      }
    }
  }

  setMode({ mode, email = EVERYONE }: WebhooksRequest): void {
    if (mode === "resume") this.modes.delete(email.toLowerCase())
    else this.modes.set(email.toLowerCase(), mode)
    this.sendDue()
  }

  /** All at once, to provoke races in the receiver. Holds and retries are neither obeyed nor changed. */
  redeliver(sessionId: string, times: number): Promise<Delivery[]> {
    const events = this.store.events.filter((queued) => queued.sessionId === sessionId)
    const copies = events.flatMap(({ event }) => Array.from({ length: times }, () => event))
    return Promise.all(
      copies.map(async (event) => ({
        eventId: event.id,
        type: event.type,
        status: await this.send(event),
      })),
    )
  }

  stop(): void {
    this.isStopped = true
    for (const delivery of this.inFlight) delivery.abort()
  }

  private modeFor({ sessionId }: QueuedEvent): Mode {
    const email = this.store.payments.get(sessionId)?.session.customer_email ?? EVERYONE
    return this.modes.get(email.toLowerCase()) ?? this.modes.get(EVERYONE) ?? "resume"
  }

  private async attempt(event: WebhookEvent): Promise<void> {
    const count = this.attempts.get(event.id)?.count ?? 0
    this.attempts.set(event.id, { count, nextAt: Infinity })
    const status = await this.send(event)
    if (this.isStopped || !this.store.pendingEvents.has(event.id)) return

    if (status !== null && status >= 200 && status < 300) {
      this.settle(event)
    } else {
      const wait = Math.min(FIRST_RETRY_MS * 2 ** count, LONGEST_RETRY_MS)
      this.attempts.set(event.id, { count: count + 1, nextAt: Date.now() + wait })
    }
  }

  private async send(event: WebhookEvent): Promise<number | null> {
    const delivery = new AbortController()
    const timeout = setTimeout(() => delivery.abort(), TIMEOUT_MS)
    this.inFlight.add(delivery)
    const status = await deliver(event, this.endpoint, delivery.signal)
    this.inFlight.delete(delivery)
    clearTimeout(timeout)
    return status
  }

  private settle(event: WebhookEvent): void {
    this.store.commit({ settledEventId: event.id })
    this.attempts.delete(event.id)
  }
}
