import { once } from "node:events"
import type { AddressInfo } from "node:net"
import express from "express"
import { refuseUnknownRoute, requireKey, sendError } from "./api/refusals"
import { apiRoutes } from "./api/routes"
import { injectFaults, type Faults } from "./control/faults"
import { controlRoutes } from "./control/routes"
import { pageRoutes } from "./page/routes"
import { expireOverdue } from "./payments/expiry"
import { PAGE_PATH } from "./payments/sessions"
import { Store } from "./state/store"
import { WebhookSender } from "./webhooks/sender"

export type { Controls, Ledger } from "./control/types"

const TICK_MS = 500

type Options = {
  port: number
  secretKey: string
  webhookSecret: string
  webhookUrl: string
  publicUrl: string
  stateFile: string
}

type StandIn = { port: number; close(): Promise<void> }

/** Serves the part of Stripe that the shop uses, a hosted payment page, and controls for tests. */
export async function startStripeStandIn(options: Options): Promise<StandIn> {
  const publicUrl = options.publicUrl.replace(/\/+$/, "")
  const store: Store = new Store(options.stateFile, () => sender.sendDue())
  const sender = new WebhookSender(store, options)
  const faults: Faults = {
    isDown: false,
    lostReplies: [],
    account: {},
    reads: 0,
    nextRefunds: new Map(),
  }
  const pagesUrlFor = (email?: string): string => {
    const { paymentDomain } = faults.account
    return paymentDomain && paymentDomain.email === email ? paymentDomain.origin : publicUrl
  }

  const app = express().disable("x-powered-by").disable("etag")
  // Stripe's queries have brackets, as in `expand[0]`.
  app.set("query parser", "extended")
  app.use(PAGE_PATH, pageRoutes(store, publicUrl))
  app.use(requireKey(options.secretKey))
  app.use("/v1", express.urlencoded({ extended: true, limit: "2mb", parameterLimit: 5000 }))
  app.use("/v1", injectFaults(faults), apiRoutes(store, faults, pagesUrlFor))
  app.use("/control", controlRoutes(store, sender, faults))
  app.use(refuseUnknownRoute, sendError)

  const server = app.listen(options.port, "127.0.0.1")
  await once(server, "listening")

  const clock = setInterval(() => {
    // A fault here, such as a full disk, must not end the process that supervises the shop.
    try {
      expireOverdue(store)
      sender.sendDue()
    } catch (error) {
      console.error("The Stripe stand-in could not save its state:", error)
    }
  }, TICK_MS)

  async function close(): Promise<void> {
    clearInterval(clock)
    sender.stop()
    const closed = once(server.close(), "close")
    server.closeAllConnections()
    await closed
  }

  return { port: (server.address() as AddressInfo).port, close }
}
