import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { startPaymentSchema } from "#contracts/checkout/inputs"
import type { PaymentStart } from "#contracts/checkout/payment"
import { cartIdOf } from "#features/cart"
import { startPayment } from "#features/checkout"
import { parseOrRefuse } from "#platform/refusal"

export async function POST(req: MedusaRequest, res: MedusaResponse<PaymentStart>): Promise<void> {
  res.json(
    await startPayment(req.scope, cartIdOf(req), parseOrRefuse(startPaymentSchema, req.body)),
  )
}
