import Stripe from "stripe"
import { call, shop as mainShop, succeeding } from "./shop"

/** The stand-in: its API, and the switches that make it misbehave. */
export class StripeStandIn {
  constructor(private readonly shop = mainShop) {}

  private get key() {
    return `sk_test_${this.shop.secrets.standInKey}`
  }

  get webhookSecret() {
    return `whsec_${this.shop.secrets.standInWebhook}`
  }

  get api() {
    return new Stripe(this.key, {
      host: "127.0.0.1",
      port: this.shop.running.standInPort,
      protocol: "http",
    })
  }

  control(name: string, body?: object) {
    const url = `http://127.0.0.1:${this.shop.running.standInPort}/control/${name}`
    return succeeding(call(url, { authorization: `Bearer ${this.key}` }, body))
  }

  async whileDown<Result>(work: () => Promise<Result>) {
    await this.control("outage", { down: true })
    try {
      return await work()
    } finally {
      await this.control("outage", { down: false })
    }
  }

  /** While `work` runs, Stripe refuses each call whose address or parameters hold `matching`. */
  async whileRefusing<Result>(refusal: object, work: () => Promise<Result>) {
    await this.control("account", { refusal })
    try {
      return await work()
    } finally {
      await this.control("account", {})
    }
  }

  /** Everything that happened to one shopper's card. */
  async ledgerOf(email: string) {
    const ledger = await this.control("ledger")
    const sessions = ledger.sessions.filter((session) => session.customer_email === email)
    const ids = sessions.map((session) => session.payment_intent)
    const intents = ledger.intents.filter(({ id }) => ids.includes(id))
    const refunds = ledger.refunds.filter(({ payment_intent }) => ids.includes(payment_intent))
    return {
      sessions,
      intents,
      charges: intents.flatMap(({ captures, amount_received }) =>
        Array(captures).fill(amount_received),
      ),
      refunds: refunds.filter(({ status }) => status !== "failed").map(({ amount }) => amount),
      refundIds: refunds.map(({ id }) => id),
    }
  }
}

export const stripe = new StripeStandIn()
