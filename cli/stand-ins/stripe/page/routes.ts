import { createHash } from "node:crypto"
import express, { type Router } from "express"
import { expireOverdue } from "../payments/expiry"
import { PAGE_PATH, paySession, successAddress } from "../payments/sessions"
import type { Store } from "../state/store"
import { STYLES } from "./styles"
import { expiredPage, paidPage, paymentPage, unknownPage } from "./views"

const HEADERS = {
  // No form-action: browsers apply it to the redirect to success_url as well.
  "Content-Security-Policy": [
    "default-src 'none'",
    `style-src 'sha256-${createHash("sha256").update(STYLES).digest("base64")}'`,
    "img-src data:",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join("; "),
  "Cache-Control": "no-store",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
}

export function pageRoutes(store: Store, shopUrl: string): Router {
  const router = express.Router()

  router.use((_request, response, next) => {
    response.set(HEADERS)
    expireOverdue(store)
    next()
  })

  router.get("/:id", (request, response, next) => {
    const payment = store.payments.get(request.params.id)
    if (!payment) return next()
    const { session } = payment
    if (session.status === "expired")
      response.status(410).send(expiredPage(session, shopUrl).source)
    else if (session.status === "complete") response.send(paidPage(session, shopUrl).source)
    else response.send(paymentPage(payment, shopUrl, "declined" in request.query).source)
  })

  router.post("/:id/pay", (request, response, next) => {
    const payment = store.payments.get(request.params.id)
    if (!payment) return next()
    const { session } = payment
    if (session.status === "expired") return response.redirect(303, `${PAGE_PATH}/${session.id}`)
    if (session.status === "open") store.commit(paySession(payment).change)
    response.redirect(303, successAddress(session))
  })

  router.post("/:id/decline", (request, response, next) => {
    if (!store.payments.has(request.params.id)) return next()
    // The fragment brings the message into view under a long order on a phone.
    response.redirect(303, `${PAGE_PATH}/${request.params.id}?declined#payment`)
  })

  router.use((_request, response) => {
    response.status(404).send(unknownPage(shopUrl).source)
  })

  return router
}
