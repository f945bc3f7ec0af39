import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CartChangeResult } from "#contracts/cart/cart"
import { lineChangesSchema } from "#contracts/cart/inputs"
import { cartIdOf, changeLines } from "#features/cart"
import { parseOrRefuse } from "#platform/refusal"

export async function POST(
  req: MedusaRequest,
  res: MedusaResponse<CartChangeResult>,
): Promise<void> {
  const { changes } = parseOrRefuse(lineChangesSchema, req.body)
  res.json(await changeLines(req.scope, cartIdOf(req), changes))
}
