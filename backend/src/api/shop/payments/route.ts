import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { startPaymentSchema } from "#contracts/cart/inputs"
import type { PaymentStart } from "#contracts/checkout/details"
import { parseOrRefuse } from "#platform/refusal"
import { cartIdOf } from "../../../features/cart/cart-of-request"
import { startPayment } from "../../../features/checkout/start-payment"

export async function POST(req: MedusaRequest, res: MedusaResponse<PaymentStart>): Promise<void> {
  res.json(
    await startPayment(req.scope, cartIdOf(req), parseOrRefuse(startPaymentSchema, req.body)),
  )
}
