import type { CartChangeResult, CartView } from "@contracts/cart"

import type { Answer } from "~/lib/backend.server"
import type { Visit } from "~/lib/visit.server"

export function loadCart({ backend }: Visit): Promise<CartView> {
  return backend.read("cart")
}

/** The backend checks the changes, so they are passed on as they came. */
export async function changeLines(
  { backend, session }: Visit,
  changes: unknown,
): Promise<Answer<CartChangeResult>> {
  const answer = await backend.write<CartChangeResult>("cart/lines", changes)
  if (answer.ok && answer.value.guestCartId) session.set("cartId", answer.value.guestCartId)
  return answer
}

export function clearCart({ backend }: Visit): Promise<Answer<CartChangeResult>> {
  return backend.write("cart/clear")
}
