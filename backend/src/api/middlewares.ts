import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { defineMiddlewares, errorHandler } from "@medusajs/framework/http"
import { SHOP_KEY_HEADER } from "../contracts/refusal"
import { environment } from "../environment"
import { logFailedRequest } from "../lib/log"
import { Refusal } from "../lib/refusal"
import { isSameSecret } from "../lib/signing"
import { auditWrites } from "./audit-writes"
import { catalogueGuards } from "./catalogue-guards"
import { endStorefrontLoginToo } from "./dashboard-session"
import { invoicedOrderGuards } from "./guard-invoiced-orders"
import { identifyShopper } from "./identify-shopper"
import { warnOfAllergens } from "./warn-of-allergens"

/** /shop trusts the cart id that it is given, so it answers the storefront and nobody else. */
function storefrontOnly(req: MedusaRequest, res: MedusaResponse, next: MedusaNextFunction): void {
  if (isSameSecret(req.get(SHOP_KEY_HEADER), environment().SHOP_KEY)) next()
  else res.status(401).json({ message: "Unauthorized" })
}

const medusaErrorHandler = errorHandler()

export default defineMiddlewares({
  routes: [
    { matcher: "/shop", middlewares: [storefrontOnly, identifyShopper, warnOfAllergens] },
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
    ...catalogueGuards,
  ],
  errorHandler: (error: unknown, req, res, next) => {
    if (error instanceof Refusal) return void res.status(error.status).json(error.body)
    res.once("finish", () => {
      if (res.statusCode >= 500) logFailedRequest(req.requestId, error)
    })
    void medusaErrorHandler(error, req, res, next)
  },
})
