import type { LineChange } from "#contracts/cart/inputs"
import { changeLines } from "~/features/cart/cart.server"
import { flash } from "~/lib/forms.server"
import { plural } from "~/lib/plural"
import type { Visit } from "~/lib/visit.server"

/** One that is in the cart already keeps the quantity that the shopper gave it. */
export async function addRegulars(visit: Visit): Promise<void> {
  const [{ regulars }, { lines }] = await Promise.all([
    visit.backend.read("GET /shop/account/usuals"),
    visit.backend.read("GET /shop/cart"),
  ])
  const changes = regulars
    .filter(({ packId }) => !lines.some((line) => line.packId === packId))
    .map((regular): LineChange => ({ action: "topUp", ...regular }))
  if (changes.length === 0) return
  const answer = await changeLines(visit, { changes })
  if (!answer.ok) return flash(visit, { kind: "error", message: answer.refusal.message })
  const { cart, refusals } = answer.value
  const added = changes.filter(({ packId }) => cart.quantities[packId]).length
  flash(
    visit,
    ...(added
      ? [{ kind: "success" as const, message: `${plural(added, "product")} added to cart` }]
      : []),
    ...(refusals.length ? [{ kind: "error" as const, message: refusals.join(" ") }] : []),
  )
}
