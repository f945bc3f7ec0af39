import express, { type RequestHandler, type Router } from "express"
import { expireOverdue } from "../payments/expiry"
import { findByIntent, findBySession } from "../payments/find"
import { cancelIntent, captureIntent, updateIntent } from "../payments/intents"
import {
  cancelParams,
  captureParams,
  intentUpdateParams,
  noParams,
  parseParams,
  refundCreateParams,
  refundListParams,
  sessionCreateParams,
  sessionRetrieveParams,
} from "../payments/params"
import { createRefund, listRefunds } from "../payments/refunds"
import { createSession, expireSession } from "../payments/sessions"
import { API_VERSION } from "../state/objects"
import type { Store } from "../state/store"
import { StripeError } from "../stripe-error"
import { answerWrite } from "./write"

const checkVersion: RequestHandler = (request, _response, next) => {
  if ((request.get("Stripe-Version") ?? API_VERSION) !== API_VERSION) {
    throw new StripeError(`The stand-in speaks only API version ${API_VERSION}.`)
  }
  next()
}

export function apiRoutes(store: Store, pagesUrlFor: (email?: string) => string): Router {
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
    answerWrite(store, response, refundCreateParams, (params) =>
      createRefund(findByIntent(store, params.payment_intent), params),
    )
  })

  router.get("/refunds", (request, response) => {
    const params = parseParams(refundListParams, request.query)
    const payments = params.payment_intent
      ? [findByIntent(store, params.payment_intent)]
      : [...store.paymentsByIntent.values()]
    response.json(listRefunds(payments, params))
  })

  return router
}
