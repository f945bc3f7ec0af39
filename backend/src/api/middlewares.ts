import {
  defineMiddlewares,
  errorHandler,
  type MedusaNextFunction,
  type MedusaRequest,
  type MedusaResponse,
} from "@medusajs/framework/http"
import { SHOP_KEY_HEADER } from "#contracts/common/refusal"
import { endStorefrontLoginToo, identifyShopper } from "#features/accounts"
import { auditWrites } from "#features/audit"
import { catalogueGuards, warnOfAllergens } from "#features/catalogue"
import { addFrameIfAsked } from "#features/frame"
import { deliveryGuards } from "#features/delivery"
import { flagOrdersBeforeReply, invoicedOrderGuards } from "#features/orders"
import { recallGuards } from "#features/recalls"
import { recipeWarning } from "#features/recipes"
import { featureGuards } from "#features/site"
import { staffAddressGuards, staffInvitationGuards, staffSignInGuards } from "#features/staff"
import { stockGuards } from "#features/stock"
import { vatGuards } from "#features/vat"
import { environment } from "#platform/environment"
import { logFailedRequest } from "#platform/log"
import { Refusal } from "#platform/refusal"
import { limitBody } from "#platform/request-limits"
import { isSameSecret } from "#platform/signing"

const medusaErrorHandler = errorHandler()

/** /shop trusts the cart id that it is given, so it answers the storefront and nobody else. */
function storefrontOnly(req: MedusaRequest, res: MedusaResponse, next: MedusaNextFunction): void {
  if (isSameSecret(req.get(SHOP_KEY_HEADER), environment().SHOP_KEY)) next()
  else res.status(401).json({ message: "Unauthorized" })
}

export default defineMiddlewares({
  routes: [
    ...staffSignInGuards,
    { matcher: "/", middlewares: [limitBody] },
    ...staffInvitationGuards,
    ...staffAddressGuards,
    {
      matcher: "/shop",
      middlewares: [
        storefrontOnly,
        identifyShopper,
        warnOfAllergens(recipeWarning),
        addFrameIfAsked,
      ],
    },
    ...featureGuards,
    { matcher: "/admin", middlewares: [auditWrites] },
    { matcher: "/auth/session", methods: ["DELETE"], middlewares: [endStorefrontLoginToo] },
    {
      matcher: "/hooks/stripe",
      methods: ["POST"],
      bodyParser: { preserveRawBody: true, sizeLimit: "1mb" },
    },
    { matcher: "/admin/shop-settings/*", methods: ["POST"], bodyParser: { sizeLimit: "2mb" } },
    { matcher: "/admin/article*", methods: ["POST"], bodyParser: { sizeLimit: "2mb" } },
    { matcher: "/admin/pages*", methods: ["POST"], bodyParser: { sizeLimit: "2mb" } },
    { matcher: "/admin/recipes*", methods: ["POST"], bodyParser: { sizeLimit: "2mb" } },
    // A form sends its fields twice: as they are, and as they were.
    { matcher: "/admin/shop-products*", methods: ["POST"], bodyParser: { sizeLimit: "1mb" } },
    { matcher: "/admin/catalogue/import", methods: ["POST"], bodyParser: false },
    { matcher: "/admin/catalogue/preview", methods: ["POST"], bodyParser: false },
    { matcher: "/admin/couriers/despatch-:step", methods: ["POST"], bodyParser: false },
    { matcher: "/admin/redirects/files", methods: ["POST"], bodyParser: false },
    { matcher: "/admin/redirects/preview", methods: ["POST"], bodyParser: false },
    { matcher: "/admin/till/files", methods: ["POST"], bodyParser: false },
    { matcher: "/admin/till/preview", methods: ["POST"], bodyParser: false },
    { matcher: "/admin/till/sales", methods: ["POST"], bodyParser: { sizeLimit: "1mb" } },
    ...invoicedOrderGuards,
    { matcher: "/admin", middlewares: [flagOrdersBeforeReply] },

    ...catalogueGuards,
    ...deliveryGuards,
    ...recallGuards,
    ...stockGuards,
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
