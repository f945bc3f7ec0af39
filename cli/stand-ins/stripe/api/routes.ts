import express, { type RequestHandler, type Router } from "express"
import type { Faults } from "../control/faults"
import { closeDispute } from "../payments/disputes"
import { expireOverdue } from "../payments/expiry"
import { findByIntent, findByPart, findBySession } from "../payments/find"
import { cancelIntent, captureIntent, updateIntent } from "../payments/intents"
import { listPage } from "../payments/lists"
import {
  cancelParams,
  captureParams,
  eventListParams,
  intentUpdateParams,
  noParams,
  parseParams,
  paymentListParams,
  refundCreateParams,
  sessionCreateParams,
  sessionRetrieveParams,
} from "../payments/params"
import { createRefund } from "../payments/refunds"
import { createSession, expireSession } from "../payments/sessions"
import { API_VERSION } from "../state/objects"
import type { PaidPayment, Store } from "../state/store"
import { StripeError } from "../stripe-error"
import { answerWrite } from "./write"

const checkVersion: RequestHandler = (request, _response, next) => {
  if ((request.get("Stripe-Version") ?? API_VERSION) !== API_VERSION) {
    throw new StripeError(`The stand-in speaks only API version ${API_VERSION}.`)
  }
  next()
}

export function apiRoutes(
  store: Store,
  faults: Faults,
  pagesUrlFor: (email?: string) => string,
): Router {
  const router = express.Router()
  router.use(checkVersion)
  router.use((_request, _response, next) => {
    expireOverdue(store)
    next()
  })

  router.post("/checkout/sessions", (_request, response) => {
    answerWrite(store, response, sessionCreateParams, (params) =>
      createSession(params, pagesUrlFor(params.customer_email)),
    )
  })

  router.get("/checkout/sessions/:id", (request, response) => {
    const { expand } = parseParams(sessionRetrieveParams, request.query)
    const { session, intent } = findBySession(store, request.params.id)
    response.json(expand ? { ...session, payment_intent: intent } : session)
  })

  router.post("/checkout/sessions/:id/expire", (request, response) => {
    answerWrite(store, response, noParams, () =>
      expireSession(findBySession(store, request.params.id)),
    )
  })

  router.get("/payment_intents/:id", (request, response) => {
    parseParams(noParams, request.query)
    response.json(findByIntent(store, request.params.id).intent)
  })

  router.post("/payment_intents/:id", (request, response) => {
    answerWrite(store, response, intentUpdateParams, (params) =>
      updateIntent(findByIntent(store, request.params.id), params),
    )
  })

  router.post("/payment_intents/:id/capture", (request, response) => {
    answerWrite(store, response, captureParams, (params) =>
      captureIntent(findByIntent(store, request.params.id), params.amount_to_capture),
    )
  })

  router.post("/payment_intents/:id/cancel", (request, response) => {
    answerWrite(store, response, cancelParams, (params) =>
      cancelIntent(findByIntent(store, request.params.id), params.cancellation_reason ?? null),
    )
  })

  router.post("/refunds", (_request, response) => {
    answerWrite(store, response, refundCreateParams, (params) => {
      const status = faults.nextRefunds.get(params.payment_intent)
      const outcome = createRefund(findByIntent(store, params.payment_intent), params, status)
      faults.nextRefunds.delete(params.payment_intent)
      return outcome
    })
  })

  const paymentsIn = ({ payment_intent: id }: { payment_intent?: string }): PaidPayment[] =>
    id ? [findByIntent(store, id)] : [...store.paymentsByIntent.values()]
  router.get("/refunds", (request, response) => {
    const params = parseParams(paymentListParams, request.query)
    response.json(
      listPage(
        "refund",
        paymentsIn(params).flatMap(({ refunds }) => refunds),
        params,
      ),
    )
  })

  router.get("/disputes", (request, response) => {
    const params = parseParams(paymentListParams, request.query)
    response.json(
      listPage(
        "dispute",
        paymentsIn(params).flatMap(({ dispute }) => dispute ?? []),
        params,
      ),
    )
  })
  router.post("/disputes/:id/close", (request, response) => {
    answerWrite(store, response, noParams, () => closeDispute(findByPart(store, request.params.id)))
  })

  router.get("/events", (request, response) => {
    const { types, created, ...paging } = parseParams(eventListParams, request.query)
    const events = store.events
      .map(({ event }) => event)
      .filter(
        (event) => (types?.includes(event.type) ?? true) && event.created >= (created?.gte ?? 0),
      )
    response.json(listPage("event", events, paging))
  })

  return router
}
