import { defineMiddlewares, errorHandler } from "@medusajs/framework/http"
import { logFailedRequest } from "../lib/log"
import { Refusal } from "../lib/refusal"
import { auditWrites } from "./audit-writes"
import { catalogueGuards } from "./catalogue-guards"
import { endStorefrontLoginToo } from "./dashboard-session"
import { exportAddressGuard } from "./guard-export-address"
import { invoicedOrderGuards } from "./guard-invoiced-orders"
import { limitBody } from "./request-limits"
import { shopMiddlewares } from "./shop-middlewares"
import { staffAddressGuards } from "./staff-addresses"
import { staffInvitationGuards } from "./staff-invitations"
import { staffSignInGuards } from "./staff-sign-ins"
import { vatGuards } from "./vat-guards"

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
