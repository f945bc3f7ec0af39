import type { CartView } from "#contracts/cart/cart"
import type { CartChoices } from "#contracts/cart/inputs"
import type { RefusalBody } from "#contracts/common/refusal"
import type { Answer, Refused } from "~/lib/backend.server"
import { flash } from "~/lib/forms.server"
import type { Visit } from "~/lib/visit.server"

/** Why the cart's or the checkout's form was turned down. */
export interface FormProblem {
  refusal?: RefusalBody
  code?: { code: string; message: string }
}

export type Saved =
  { ok: true; cart: CartView } | { ok: false; status: number; problem: FormProblem }

export function toProblem({ status, refusal }: Refused): Saved & { ok: false } {
  return { ok: false, status, problem: { refusal } }
}

const MOVING_ON = ["checkout", "review", "pay"]

/** Saves what the form says. The code goes last, so that a wrong one loses nothing else. */
export async function saveChoices(
  visit: Visit,
  form: Record<string, string>,
  more: CartChoices = {},
): Promise<Saved> {
  const save = (choices: CartChoices): Promise<Answer<CartView>> =>
    visit.backend.write("POST /shop/cart", { input: choices })
  const { removeCode, intent = "", code = "" } = form
  // An option that is ticked only because the shopper's own cannot be had is not their choice.
  const picked = form.deliveryId === form.shownDelivery ? undefined : form.deliveryId
  const deliveryId = form.keepDeliveryId ?? picked
  const saved = await save({ deliveryId, removeCode, ...more })
  if (!saved.ok) return toProblem(saved)
  // A code that was typed but never applied is still meant for this order.
  const applying = intent === "applyCode" || (MOVING_ON.includes(intent) && code.trim())
  if (!applying) return { ok: true, cart: saved.value }

  const applied = await save({ addCode: code })
  if (!applied.ok)
    return {
      ok: false,
      status: applied.status,
      problem: { code: { code, message: applied.refusal.message } },
    }
  const effect = applied.value.codes.find(
    (held) => held.code.toLowerCase() === code.trim().toLowerCase(),
  )?.effect
  if (effect !== "none") {
    flash(visit, {
      kind: "success",
      message: `Promo code applied!${effect === "freeDelivery" ? " Free delivery." : ""}`,
    })
  }
  return { ok: true, cart: applied.value }
}
