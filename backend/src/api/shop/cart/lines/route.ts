import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CartChangeResult } from "#contracts/cart/cart"
import { lineChangesSchema } from "#contracts/cart/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { cartIdOf } from "../../../../features/cart/cart-of-request"
import { changeLines } from "../../../../features/cart/change-cart"

export async function POST(
  req: MedusaRequest,
  res: MedusaResponse<CartChangeResult>,
): Promise<void> {
  const { changes } = parseOrRefuse(lineChangesSchema, req.body)
  res.json(await changeLines(req.scope, cartIdOf(req), changes))
}
