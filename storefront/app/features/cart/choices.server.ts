import type { CartView } from "#contracts/cart/cart"
import type { CartChoices } from "#contracts/cart/inputs"
import type { RefusalBody } from "#contracts/common/refusal"
import { dropLinesFor } from "~/features/delivery/drop-lines.server"
import type { RefusedPostcode } from "~/features/delivery/postcode-box"
import { slotField } from "~/features/delivery/slot-field"
import type { Answer, Refused } from "~/lib/backend.server"
import { flash } from "~/lib/forms.server"
import type { Visit } from "~/lib/visit.server"

/** Why the cart's or the checkout's form was turned down. */
export interface FormProblem {
  refusal?: RefusalBody
  code?: { code: string; message: string }
  postcode?: RefusedPostcode
}

export type Saved =
  { ok: true; cart: CartView } | { ok: false; status: number; problem: FormProblem }

export function toProblem({ status, refusal }: Refused): Saved & { ok: false } {
  return { ok: false, status, problem: { refusal } }
}

const TAKING_A_CODE = ["enter", "checkout", "review", "pay"]

function deliveryIn(form: Record<string, string>): Pick<CartChoices, "deliveryId" | "slotId"> {
  const { keepDeliveryId, deliveryId, shownDelivery } = form
  const slotId = form[slotField(keepDeliveryId ?? deliveryId ?? "")]
  // An option that is ticked only by default is not the shopper's choice, until they give it a time.
  const isChosen = slotId !== undefined || deliveryId !== shownDelivery
  return { deliveryId: keepDeliveryId ?? (isChosen ? deliveryId : undefined), slotId }
}

/** Saves what the form says. What can be mistyped goes last, so that it loses nothing else. */
export async function saveChoices(
  visit: Visit,
  form: Record<string, string>,
  more: CartChoices = {},
): Promise<Saved> {
  const save = (choices: CartChoices): Promise<Answer<CartView>> =>
    visit.backend.write("POST /shop/cart", { input: choices })
  const { removeCode, intent = "", code = "", postcode = "", shownPostcode, dropFor } = form
  let saved = await save({ ...deliveryIn(form), removeCode, ...more })
  if (saved.ok && shownPostcode !== undefined && postcode !== shownPostcode) {
    saved = await save({ postcode })
    const message = !saved.ok && saved.refusal.fields?.postcode
    if (message)
      return { ok: false, status: 400, problem: { postcode: { typed: postcode, message } } }
  }
  if (saved.ok && dropFor) saved = await dropLinesFor(visit, saved.value, dropFor)
  if (!saved.ok) return toProblem(saved)
  // A code that was typed but never applied is still meant for this order.
  const applying = intent === "applyCode" || (TAKING_A_CODE.includes(intent) && code.trim())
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

/** The backend allows none once it sees the allergens. This also closes a payment page that was opened with some allowed. */
export async function withdrawSubstitutes(visit: Visit): Promise<void> {
  if (!visit.session.has("login") && !visit.session.has("cartId")) return
  const saved = await visit.backend.write("POST /shop/cart", { input: { substitutes: [] } })
  if (!saved.ok && saved.refusal.code === "changed")
    flash(visit, { kind: "error", message: saved.refusal.message })
}
