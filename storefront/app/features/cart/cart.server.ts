import type { CartChangeResult } from "#contracts/cart/cart"
import type { SentTo } from "#contracts/routes"
import type { Answer } from "~/lib/backend.server"
import type { Visit } from "~/lib/visit.server"

/** A guest's first change makes their cart, which the browser then keeps. */
export function keepGuestCart(
  { session }: Visit,
  answer: Answer<CartChangeResult>,
): Answer<CartChangeResult> {
  if (answer.ok && answer.value.guestCartId) session.set("cartId", answer.value.guestCartId)
  return answer
}

/** The backend checks the changes, so they are passed on as they came. */
export async function changeLines(
  visit: Visit,
  input: SentTo<"POST /shop/cart/lines">,
): Promise<Answer<CartChangeResult>> {
  return keepGuestCart(visit, await visit.backend.write("POST /shop/cart/lines", { input }))
}
