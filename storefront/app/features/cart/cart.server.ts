import type { CartChangeResult, CartView } from "#contracts/cart/cart"
import type { Answer } from "~/lib/backend.server"
import type { Visit } from "~/lib/visit.server"

export function loadCart({ backend }: Visit): Promise<CartView> {
  return backend.read("cart")
}

/** A guest's first change makes their cart, which the browser then keeps. */
export async function changeCart(
  { backend, session }: Visit,
  route: string,
  body: unknown,
): Promise<Answer<CartChangeResult>> {
  const answer = await backend.write<CartChangeResult>(route, body)
  if (answer.ok && answer.value.guestCartId) session.set("cartId", answer.value.guestCartId)
  return answer
}

/** The backend checks the changes, so they are passed on as they came. */
export function changeLines(visit: Visit, changes: unknown): Promise<Answer<CartChangeResult>> {
  return changeCart(visit, "cart/lines", changes)
}

export function clearCart({ backend }: Visit): Promise<Answer<CartChangeResult>> {
  return backend.write("cart/clear")
}
