import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CartChangeResult } from "../../../../contracts/cart"
import { cartIdOf } from "../../../../lib/requests"

import { changeCart } from "../../../../workflows/cart/change-cart"

export async function POST(
  req: MedusaRequest,
  res: MedusaResponse<CartChangeResult>,
): Promise<void> {
  res.json(
    await changeCart(req.scope, cartIdOf(req), ({ lines, choices }) => ({
      changes: lines.map(({ packId }) => ({ action: "set", packId, quantity: 0 })),
      choices: { ...choices, recipeNeeds: [] },
    })),
  )
}
