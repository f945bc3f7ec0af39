import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { PaymentStart } from "../../../contracts/checkout"
import { startPaymentSchema } from "../../../contracts/cart-commands"
import { parseOrRefuse } from "../../../lib/refusal"
import { cartIdOf } from "../../../lib/requests"
import { startPayment } from "../../../workflows/checkout/start-payment"

export async function POST(req: MedusaRequest, res: MedusaResponse<PaymentStart>): Promise<void> {
  res.json(
    await startPayment(req.scope, cartIdOf(req), parseOrRefuse(startPaymentSchema, req.body)),
  )
}
