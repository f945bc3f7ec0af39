import { defineMiddlewares, errorHandler } from "@medusajs/framework/http"
import { logFailedRequest } from "#platform/log"
import { Refusal } from "#platform/refusal"
import { limitBody } from "#platform/request-limits"
import { endStorefrontLoginToo } from "../features/accounts/dashboard-session"
import { auditWrites } from "../features/audit/audit-writes"
import { catalogueGuards } from "../features/catalogue/guards"
import { exportAddressGuard } from "../features/orders/guard-export-address"
import { invoicedOrderGuards } from "../features/orders/guard-invoiced-orders"
import { staffAddressGuards } from "../features/staff/addresses"
import { staffInvitationGuards } from "../features/staff/invitations"
import { staffSignInGuards } from "../features/staff/sign-ins"
import { vatGuards } from "../features/vat/guards"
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
