import express, { type Response, type Router } from "express"
import { expireOverdue } from "../payments/expiry"
import { findBySession } from "../payments/find"
import { parseParams } from "../payments/params"
import type { Store } from "../state/store"
import type { WebhookSender } from "../webhooks/sender"
import type { Faults } from "./faults"
import {
  accountRequest,
  loseReplyRequest,
  outageRequest,
  redeliverRequest,
  webhooksRequest,
  type Controls,
  type Ledger,
} from "./types"

type Answer<Name extends keyof Controls> = Response<Controls[Name]["reply"]>

export function controlRoutes(store: Store, sender: WebhookSender, faults: Faults): Router {
  const router = express.Router()
  router.use(express.json())

  router.post("/webhooks", (request, response: Answer<"webhooks">) => {
    sender.setMode(parseParams(webhooksRequest, request.body))
    response.json({ ok: true })
  })

  router.post("/redeliver", (request, response: Answer<"redeliver">, next) => {
    const { sessionId, times } = parseParams(redeliverRequest, request.body)
    const { session } = findBySession(store, sessionId)
    sender.redeliver(session.id, times).then((deliveries) => response.json({ deliveries }), next)
  })

  router.post("/outage", (request, response: Answer<"outage">) => {
    faults.isDown = parseParams(outageRequest, request.body).down
    response.json({ ok: true })
  })

  router.post("/account", (request, response: Answer<"account">) => {
    faults.account = parseParams(accountRequest, request.body)
    response.json({ ok: true })
  })

  router.post("/lose-reply", (request, response: Answer<"lose-reply">) => {
    faults.lostReplies.push(parseParams(loseReplyRequest, request.body))
    response.json({ ok: true })
  })

  router.get("/ledger", (_request, response: Response<Ledger>) => {
    expireOverdue(store)
    const payments = [...store.payments.values()]
    response.json({
      sessions: payments.map(({ session }) => session),
      intents: payments.flatMap(({ intent, captures }) => (intent ? { ...intent, captures } : [])),
      refunds: payments.flatMap(({ refunds }) => refunds),
    })
  })

  // Since the stand-in started. Stripe has an allowance of these.
  router.get("/reads", (_request, response) => void response.json({ reads: faults.reads }))

  return router
}
