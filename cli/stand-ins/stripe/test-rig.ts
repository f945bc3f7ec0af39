import { EventEmitter, once } from "node:events"
import { mkdtempSync, rmSync } from "node:fs"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { text } from "node:stream/consumers"
import Stripe from "stripe"
import { onTestFinished, vi } from "vitest"
import { startStripeStandIn, type Controls, type Ledger } from "./server"

const secretKey = "sk_test_rig"
const webhookSecret = "whsec_rig"

export const SHOP = "http://shop.test"

type SessionParams = Stripe.Checkout.SessionCreateParams

export function lineItem(
  pence: number,
  quantity: number = 1,
  name: string = "Rice",
): Stripe.Checkout.SessionCreateParams.LineItem {
  return { quantity, price_data: { currency: "gbp", unit_amount: pence, product_data: { name } } }
}

/** A basket of £7.39, to be held on payment and captured later. */
export function sessionParams(overrides: SessionParams = {}): SessionParams {
  return {
    mode: "payment",
    managed_payments: { enabled: false },
    line_items: [lineItem(170, 2), lineItem(399, 1, "Delivery")],
    customer_email: "shopper@example.com",
    success_url: `${SHOP}/return?session={CHECKOUT_SESSION_ID}`,
    cancel_url: `${SHOP}/checkout`,
    payment_intent_data: { capture_method: "manual" },
    ...overrides,
  }
}

export function advanceClock(seconds: number): void {
  vi.setSystemTime(Date.now() + seconds * 1000)
}

/** A stand-in, the SDK pointed at it and a webhook receiver, for one test with the date held still. */
export class Rig {
  /** Each delivery whose signature the SDK accepted. */
  readonly received: Stripe.Event[] = []
  /** The status that the receiver answers with. */
  receiverStatus = 200
  readonly stateFile: string
  private readonly folder = mkdtempSync(join(tmpdir(), "stripe-stand-in-"))
  private readonly arrivals = new EventEmitter()
  private standIn?: Awaited<ReturnType<typeof startStripeStandIn>>
  private readonly receiver = createServer(async (request, response) => {
    const body = await text(request).catch(() => "")
    if (!body) return
    const signature = request.headers["stripe-signature"] ?? ""
    this.received.push(Stripe.webhooks.constructEvent(body, signature, webhookSecret))
    response.writeHead(this.receiverStatus).end()
    this.arrivals.emit("event")
  })

  private constructor() {
    this.stateFile = join(this.folder, "state.jsonl")
  }

  static async start(): Promise<Rig> {
    const rig = new Rig()
    vi.setSystemTime(Date.now())
    onTestFinished(async () => {
      await rig.standIn?.close()
      rig.receiver.close().closeAllConnections()
      rmSync(rig.folder, { recursive: true })
      vi.useRealTimers()
    })
    await once(rig.receiver.listen(0, "127.0.0.1"), "listening")
    await rig.restart()
    return rig
  }

  get stripe(): Stripe {
    return this.client(secretKey)
  }

  client(key: string): Stripe {
    const port = this.standIn?.port
    return new Stripe(key, { host: "127.0.0.1", port, protocol: "http", maxNetworkRetries: 0 })
  }

  async restart(): Promise<void> {
    await this.standIn?.close()
    const webhookUrl = `http://127.0.0.1:${(this.receiver.address() as AddressInfo).port}/hook`
    const { stateFile } = this
    this.standIn = await startStripeStandIn({
      port: 0,
      secretKey,
      webhookSecret,
      webhookUrl,
      publicUrl: SHOP,
      stateFile,
    })
  }

  request(path: string, init: RequestInit = {}): Promise<Response> {
    return fetch(`http://127.0.0.1:${this.standIn?.port}${path}`, { redirect: "manual", ...init })
  }

  press(sessionId: string, button: "pay" | "decline"): Promise<Response> {
    return this.request(`/demo-payment/${sessionId}/${button}`, { method: "POST" })
  }

  async open(overrides?: SessionParams): Promise<string> {
    return (await this.stripe.checkout.sessions.create(sessionParams(overrides))).id
  }

  async pay(overrides?: SessionParams): Promise<{ sessionId: string; intentId: string }> {
    const sessionId = await this.open(overrides)
    await this.press(sessionId, "pay")
    const session = await this.stripe.checkout.sessions.retrieve(sessionId)
    return { sessionId, intentId: String(session.payment_intent) }
  }

  async control<Name extends keyof Controls>(
    name: Name,
    body: Controls[Name]["request"],
  ): Promise<Controls[Name]["reply"]> {
    const headers = { Authorization: `Bearer ${secretKey}`, "Content-Type": "application/json" }
    const init = { method: "POST", headers, body: JSON.stringify(body) }
    return (await this.request(`/control/${name}`, init)).json() as Promise<Controls[Name]["reply"]>
  }

  async ledger(): Promise<Ledger> {
    const headers = { Authorization: `Bearer ${secretKey}` }
    return (await this.request("/control/ledger", { headers })).json() as Promise<Ledger>
  }

  /** Resolves once this many deliveries have arrived. */
  async deliveries(count: number): Promise<Stripe.Event[]> {
    while (this.received.length < count) await once(this.arrivals, "event")
    return this.received
  }
}
