import express, { type Response, type Router } from "express"
import { moveDispute } from "../payments/disputes"
import { expireOverdue } from "../payments/expiry"
import { findByIntent, findByPart, findBySession } from "../payments/find"
import { cancelIntent } from "../payments/intents"
import { parseParams } from "../payments/params"
import { moveRefund } from "../payments/refunds"
import type { Outcome, Store } from "../state/store"
import type { WebhookSender } from "../webhooks/sender"
import type { Faults } from "./faults"
import {
  accountRequest,
  type Controls,
  disputeRequest,
  lapseRequest,
  type Ledger,
  loseReplyRequest,
  nextRefundRequest,
  outageRequest,
  redeliverRequest,
  refundRequest,
  webhooksRequest,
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

  router.post("/keep-replies", (_request, response: Answer<"keep-replies">) => {
    faults.lostReplies = []
    response.json({ ok: true })
  })

  function happen<Result>({ result, change }: Outcome<Result>): Result {
    store.commit(change)
    return result
  }
  router.post("/next-refund", (request, response: Answer<"next-refund">) => {
    const { intentId, status } = parseParams(nextRefundRequest, request.body)
    faults.nextRefunds.set(intentId, status)
    response.json({ ok: true })
  })
  router.post("/refund", (request, response: Answer<"refund">) => {
    const { refundId, status } = parseParams(refundRequest, request.body)
    response.json(happen(moveRefund(findByPart(store, refundId), refundId, status)))
  })
  router.post("/dispute", (request, response: Answer<"dispute">) => {
    const { intentId, status, amount } = parseParams(disputeRequest, request.body)
    response.json(happen(moveDispute(findByIntent(store, intentId), status, amount)))
  })
  // As if the hold's seven days had passed.
  router.post("/lapse", (request, response: Answer<"lapse">) => {
    const { intentId } = parseParams(lapseRequest, request.body)
    response.json(happen(cancelIntent(findByIntent(store, intentId), "expired")))
  })

  router.get("/ledger", (_request, response: Response<Ledger>) => {
    expireOverdue(store)
    const payments = [...store.payments.values()]
    response.json({
      sessions: payments.map(({ session }) => session),
      intents: payments.flatMap(({ intent, captures }) => (intent ? { ...intent, captures } : [])),
      refunds: payments.flatMap(({ refunds }) => refunds),
      disputes: payments.flatMap(({ dispute }) => dispute ?? []),
    })
  })

  // Since the stand-in started. Stripe has an allowance of these.
  router.get("/reads", (_request, response) => void response.json({ reads: faults.reads }))

  return router
}
