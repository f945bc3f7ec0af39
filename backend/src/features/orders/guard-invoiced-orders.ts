import type {
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
  MiddlewareRoute,
} from "@medusajs/framework/http"
import { findLedgerOrder, type OrderPart } from "#medusa/tables/placed-orders"
import { invalid } from "#platform/refusal"

const INVOICED = "This order must agree with its invoice, so it cannot"
const ONE_PAYMENT = `${INVOICED} have its payments changed here. Use Order Details.`
const OWN_PAGE = "This parcel belongs to an order. Change it on that order's page."
const NO_TRANSFER = `${INVOICED} pass to another customer. For a guest, correct its e-mail address. Otherwise cancel it, and take a new order.`

/** What the `:id` in each address names, and why the route is refused. With no `:id`, the body names it. */
const REFUSED: Record<`${"POST" | "DELETE"} /admin/${string}`, [OrderPart, string]> = {
  "POST /admin/order-edits": [
    "order",
    `${INVOICED} be edited. Refund what is missing, or cancel it. Anything more needs a new order.`,
  ],
  "POST /admin/claims": [
    "order",
    `${INVOICED} have a claim. Refund the missing or faulty item instead.`,
  ],
  "POST /admin/exchanges": [
    "order",
    `${INVOICED} have an exchange. Take a return and refund it. The replacement needs a new order.`,
  ],
  "POST /admin/orders/:id/credit-lines": [
    "order",
    `${INVOICED} be given credit. Refund the amount instead.`,
  ],
  "POST /admin/returns/:id/shipping-method": [
    "return",
    `${INVOICED} be charged for return postage.`,
  ],
  "POST /admin/orders/:id/transfer": ["order", NO_TRANSFER],
  "POST /admin/orders/:id/transfer/guest": ["order", NO_TRANSFER],
  "POST /admin/orders/:id/payment-sessions/authorize": ["order", ONE_PAYMENT],
  "POST /admin/payment-collections": ["order", ONE_PAYMENT],
  "POST /admin/payment-collections/:id/payment-sessions": ["collection", ONE_PAYMENT],
  "DELETE /admin/payment-collections/:id": ["collection", ONE_PAYMENT],
  "POST /admin/reservations": ["line", "This order reserves whatever it has to send by itself."],
  "POST /admin/fulfillments/:id/cancel": ["parcel", OWN_PAGE],
  "POST /admin/fulfillments/:id/shipment": ["parcel", OWN_PAGE],
}

/** Each of these would change an order with no entry in its ledger. */
export const invoicedOrderGuards: MiddlewareRoute[] = Object.entries(REFUSED).map(
  ([route, [part, reason]]) => {
    const [method, matcher] = route.split(" ") as ["POST" | "DELETE", string]
    async function guard(
      req: MedusaRequest,
      _res: MedusaResponse,
      next: MedusaNextFunction,
    ): Promise<void> {
      const body = req.body as Partial<Record<"order_id" | "line_item_id", unknown>> | undefined
      const id = req.params.id ?? body?.order_id ?? body?.line_item_id
      if (typeof id === "string" && (await findLedgerOrder(req.scope, part, id)))
        throw invalid(reason)
      next()
    }
    return { matcher, methods: [method], middlewares: [guard] }
  },
)
