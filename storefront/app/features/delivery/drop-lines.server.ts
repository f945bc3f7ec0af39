import type { CartView } from "#contracts/cart/cart"
import { describeUnits } from "#contracts/orders/order"
import { changeLines } from "~/features/cart/cart.server"
import type { Answer } from "~/lib/backend.server"
import { flash } from "~/lib/forms.server"
import type { Visit } from "~/lib/visit.server"

/**
 * `pressed` is an option's id, and then the packs that the shopper saw it refuse. Only those that it
 * still refuses are lowered, so a second press takes nothing more.
 */
export async function dropLinesFor(
  visit: Visit,
  cart: CartView,
  pressed: string,
): Promise<Answer<CartView>> {
  const [deliveryId, ...seen] = pressed.split(" ")
  const refused = cart.deliveryChoices.find(({ id }) => id === deliveryId)?.ruledOut?.drop ?? []
  const drops = cart.lines.flatMap((line) => {
    const drop = refused.find(({ packId }) => packId === line.packId && seen.includes(packId))
    return drop ? { ...line, keep: drop.keep } : []
  })
  if (drops.length > 0) {
    const changed = await changeLines(visit, {
      changes: drops.map(({ packId, keep }) => ({ action: "set", packId, quantity: keep })),
    })
    if (!changed.ok) return changed
    const gone = drops.map((line) =>
      describeUnits({ ...line, quantity: line.quantity - line.keep }),
    )
    flash(visit, { kind: "info", message: `Removed from your cart: ${gone.join("; ")}.` })
  }
  return visit.backend.write("POST /shop/cart", { input: cart.addition ? {} : { deliveryId } })
}
