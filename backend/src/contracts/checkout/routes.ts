import { type RouteMap, shape } from "../common/route"
import { startPaymentSchema } from "./inputs"
import type { PaymentOutcome, PaymentStart, StripeFault } from "./payment"

export const checkoutRoutes = {
  "GET /admin/stripe-fault": { reply: shape<{ fault: StripeFault | null }>() },
  "POST /shop/payments": { input: startPaymentSchema, reply: shape<PaymentStart>() },
  "POST /shop/payments/:pageId": { reply: shape<PaymentOutcome>() },
} satisfies RouteMap
