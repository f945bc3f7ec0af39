import type {
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
  MiddlewareRoute,
} from "@medusajs/framework/http"
import { invalid } from "#platform/refusal"
import { sql } from "#platform/sql"

const REFUSED = {
  "/admin/order-edits":
    "be edited. Refund what is missing, or cancel it. Anything more needs a new order.",
  "/admin/claims": "have a claim. Refund the missing or faulty item instead.",
  "/admin/exchanges":
    "have an exchange. Take a return and refund it. The replacement needs a new order.",
  "/admin/orders/:id/credit-lines": "be given credit. Refund the amount instead.",
}

/** Each of these changes what an order holds or costs, with no payment, invoice or credit note to match. */
export const invoicedOrderGuards: MiddlewareRoute[] = Object.entries(REFUSED).map(
  ([matcher, ending]) => ({
    matcher,
    methods: ["POST"],
    middlewares: [
      async (req: MedusaRequest, _res: MedusaResponse, next: MedusaNextFunction): Promise<void> => {
        const orderId = req.params.id ?? (req.body as { order_id?: unknown } | undefined)?.order_id
        const found =
          typeof orderId === "string"
            ? await sql(req.scope, "select from checkout where order_id = :orderId", {
                orderId: orderId.replaceAll("\0", ""),
              })
            : []
        if (found.length > 0)
          throw invalid(`This order must agree with its invoice, so it cannot ${ending}`)
        next()
      },
    ],
  }),
)
