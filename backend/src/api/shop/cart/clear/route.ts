import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CartChangeResult } from "../../../../contracts/cart"
import { cartIdOf } from "../../../../lib/requests"
import { readStoredCart } from "../../../../queries/stored-cart"
import { changeLines } from "../../../../workflows/cart/change-cart"

export async function POST(
  req: MedusaRequest,
  res: MedusaResponse<CartChangeResult>,
): Promise<void> {
  const { id, lines } = await readStoredCart(req.scope, cartIdOf(req))
  res.json(
    await changeLines(
      req.scope,
      id,
      lines.map(({ packId }) => ({ action: "set", packId, quantity: 0 })),
    ),
  )
}
