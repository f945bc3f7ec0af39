import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CartChangeResult } from "#contracts/cart/cart"
import { cartIdOf, changeCart } from "#features/cart"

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
