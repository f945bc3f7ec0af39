import { type RouteMap, shape } from "../common/route"
import { comeBackSchema, startPaymentSchema } from "./inputs"
import type { PaymentOutcome, PaymentStart, StripeFault } from "./payment"

export const checkoutRoutes = {
  "GET /admin/stripe-fault": { reply: shape<{ fault: StripeFault | null }>() },
  "POST /shop/payments": { input: startPaymentSchema, reply: shape<PaymentStart>() },
  "POST /shop/payments/:pageId": { input: comeBackSchema, reply: shape<PaymentOutcome>() },
} satisfies RouteMap
