import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CartChangeResult } from "../../../../contracts/cart"
import { lineChangesSchema } from "../../../../contracts/cart-commands"
import { parseOrRefuse } from "../../../../lib/refusal"
import { cartIdOf } from "../../../../lib/requests"
import { changeLines } from "../../../../workflows/cart/change-cart"

export async function POST(
  req: MedusaRequest,
  res: MedusaResponse<CartChangeResult>,
): Promise<void> {
  const { changes } = parseOrRefuse(lineChangesSchema, req.body)
  res.json(await changeLines(req.scope, cartIdOf(req), changes))
}
