import { data, redirect } from "react-router"
import { DELIVERY_ANCHOR } from "~/features/delivery/offer"
import { flash, type Reply } from "~/lib/forms.server"
import { withQuery } from "~/lib/paths"
import type { Visit } from "~/lib/visit.server"
import { changeLines } from "./cart.server"
import { type FormProblem, saveChoices, toProblem } from "./choices.server"
import { pressedLine, rowAfter, rowAnchor } from "./line-buttons"
import { readLineForm, removedMessage } from "./line-form"
import { readSubstitutes } from "./substitute-ticks"

export type CartPageReply = Response | Reply<FormProblem & { typedCode?: string }>

/** Without scripts: back to the place that was pressed, with a code that is typed but not applied. */
function returnTo(anchor: string, code = ""): Response {
  const typed = new URLSearchParams(code.trim() ? { code } : {})
  return redirect(`${withQuery("/cart", typed)}#${anchor}`, 303)
}

export async function clearCart(visit: Visit): Promise<CartPageReply> {
  const cleared = await visit.backend.write("POST /shop/cart/clear")
  return cleared.ok ? data({}) : data(toProblem(cleared).problem, cleared.status)
}

/** The rows, the delivery and the code are one form, so whichever button sends it, all are kept. */
export async function saveCartPage(
  visit: Visit,
  form: Record<string, string>,
  withoutScripts: boolean,
): Promise<CartPageReply> {
  const saved = await saveChoices(visit, form, { substitutes: readSubstitutes(form) })
  if (!saved.ok) return data({ ...saved.problem, typedCode: form.code }, saved.status)
  if (form.intent === "checkout") return redirect("/checkout", 303)

  const pressed = pressedLine(form)
  if (!pressed) {
    if (!withoutScripts) return data({})
    if (form.intent === "substitutes") return returnTo("substitutes", form.code)
    const isApplied = form.intent === "applyCode" || (form.intent === "enter" && form.code?.trim())
    if (isApplied) return returnTo("order-summary")
    return returnTo(form.intent || form.dropFor ? DELIVERY_ANCHOR : "order-summary", form.code)
  }

  const answer = await changeLines(visit, { changes: [readLineForm(pressed)] })
  const refusals = answer.ok ? answer.value.refusals : [answer.refusal.message]
  flash(visit, ...refusals.map((message) => ({ kind: "error" as const, message })))
  const { packId } = pressed
  if (!answer.ok || answer.value.cart.quantities[packId])
    return returnTo(rowAnchor(packId), form.code)

  const { lines } = saved.cart
  const gone = lines.find((line) => line.packId === packId)
  if (gone) flash(visit, { kind: "success", message: removedMessage(gone.name) })
  const next = rowAfter(
    lines.map((line) => line.packId),
    packId,
  )
  return returnTo(next ? rowAnchor(next) : "main", form.code)
}
