import { defineMiddlewares, errorHandler } from "@medusajs/framework/http"
import { endStorefrontLoginToo } from "#features/accounts"
import { auditWrites } from "#features/audit"
import { catalogueGuards } from "#features/catalogue"
import { exportAddressGuard, invoicedOrderGuards } from "#features/orders"
import { staffAddressGuards, staffInvitationGuards, staffSignInGuards } from "#features/staff"
import { vatGuards } from "#features/vat"
import { logFailedRequest } from "#platform/log"
import { Refusal } from "#platform/refusal"
import { limitBody } from "#platform/request-limits"
import { shopMiddlewares } from "./shop-middlewares"

const medusaErrorHandler = errorHandler()

export default defineMiddlewares({
  routes: [
    { matcher: "/", middlewares: [limitBody] },
    ...staffSignInGuards,
    ...staffInvitationGuards,
    ...staffAddressGuards,
    { matcher: "/shop", middlewares: shopMiddlewares },
    { matcher: "/admin", middlewares: [auditWrites] },
    { matcher: "/auth/session", methods: ["DELETE"], middlewares: [endStorefrontLoginToo] },
    {
      matcher: "/hooks/stripe",
      methods: ["POST"],
      bodyParser: { preserveRawBody: true, sizeLimit: "1mb" },
    },
    { matcher: "/admin/shop-settings/*", methods: ["POST"], bodyParser: { sizeLimit: "1mb" } },
    { matcher: "/admin/article*", methods: ["POST"], bodyParser: { sizeLimit: "1mb" } },
    { matcher: "/admin/catalogue/*", methods: ["POST"], bodyParser: false },
    ...invoicedOrderGuards,
    exportAddressGuard,
    ...catalogueGuards,
    ...vatGuards,
  ],
  errorHandler: (error: unknown, req, res, next) => {
    if (error instanceof Refusal) return void res.status(error.status).json(error.body)
    res.once("finish", () => {
      if (res.statusCode >= 500) logFailedRequest(req.requestId, error)
    })
    void medusaErrorHandler(error, req, res, next)
  },
})
